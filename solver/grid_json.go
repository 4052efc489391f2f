package solver

import "encoding/json"

// MarshalJSON writes the grid as an array of rows, as the HTTP API takes it. A row of
// bytes is a string of letters, and any other an array.
func (g Grid[T]) MarshalJSON() ([]byte, error) {
	if letters, ok := any(g).(Grid[byte]); ok {
		return json.Marshal(Lines(letters))
	}
	rows := make([][]T, g.size.Rows)
	for r := range rows {
		rows[r] = g.Row(r)
	}
	return json.Marshal(rows)
}

// UnmarshalJSON reads what [Grid.MarshalJSON] writes. No rows give the zero Grid. Null
// changes nothing, and nor does {}, which stored JSON may have in place of a grid.
func (g *Grid[T]) UnmarshalJSON(content []byte) (err error) {
	if string(content) == "{}" || string(content) == "null" {
		return nil
	}
	var rows [][]T
	if letters, ok := any(&rows).(*[][]byte); ok {
		var lines []string
		err = json.Unmarshal(content, &lines)
		for _, line := range lines {
			*letters = append(*letters, []byte(line))
		}
	} else {
		err = json.Unmarshal(content, &rows)
	}
	*g = Grid[T]{}
	if err == nil && len(rows) > 0 {
		*g, err = joinRows(rows)
	}
	return err
}
