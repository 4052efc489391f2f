package middleware

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/minesweeper/minesweeper/api/internal/endpoint"
	"github.com/minesweeper/minesweeper/api/internal/gate"
)

// Metrics counts requests, and serves the counts to Prometheus.
type Metrics struct {
	http.Handler
	requests *prometheus.CounterVec
	duration *prometheus.HistogramVec
	shed     *prometheus.CounterVec
	inFlight prometheus.Gauge
}

// NewMetrics returns metrics with a registry of their own. droppedLogLines may be nil.
func NewMetrics(admission *gate.Gate, storeSize, droppedLogLines func() int64) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(registry)
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "minesweeper_reserved_bytes", Help: "Memory reserved by the requests in flight.",
	}, func() float64 { return float64(admission.Held()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "minesweeper_store_bytes", Help: "What the held games take, as it counts against the store's limit.",
	}, func() float64 { return float64(storeSize()) })
	if droppedLogLines != nil {
		register.NewCounterFunc(prometheus.CounterOpts{
			Name: "minesweeper_log_lines_dropped_total", Help: "Log lines that could not be written.",
		}, func() float64 { return float64(droppedLogLines()) })
	}
	return &Metrics{
		Handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{DisableCompression: true}),
		requests: register.NewCounterVec(prometheus.CounterOpts{
			Name: "minesweeper_requests_total", Help: "Requests answered.",
		}, []string{"route", "status"}),
		duration: register.NewHistogramVec(prometheus.HistogramOpts{
			Name: "minesweeper_request_duration_seconds", Help: "Time from a request's headers to its reply.",
			Buckets: []float64{0.0001, 0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 1, 2.5, 10},
		}, []string{"route", "status"}),
		shed: register.NewCounterVec(prometheus.CounterOpts{
			Name: "minesweeper_requests_shed_total", Help: "Requests refused as overloaded.",
		}, []string{"route"}),
		inFlight: register.NewGauge(prometheus.GaugeOpts{
			Name: "minesweeper_requests_in_flight", Help: "Requests being served.",
		}),
	}
}

// report counts an answered request.
func (m *Metrics) report(route string, call *endpoint.Call, took time.Duration) {
	status := strconv.Itoa(call.Status)
	m.requests.WithLabelValues(route, status).Inc()
	m.duration.WithLabelValues(route, status).Observe(took.Seconds())
	if call.Code == endpoint.Overloaded {
		m.shed.WithLabelValues(route).Inc()
	}
}
