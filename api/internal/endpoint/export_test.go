package endpoint

// TurnOffYield is for the server process of BenchmarkYield.
func TurnOffYield() { yield = func() {} }
