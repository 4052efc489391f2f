package api

import (
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/minesweeper/minesweeper/api/internal/gate"
)

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.CounterVec
	duration *prometheus.HistogramVec
	shed     *prometheus.CounterVec
	inFlight prometheus.Gauge
	// series spares hashing the labels twice for every request.
	series sync.Map // seriesKey to *series
}

type seriesKey struct {
	route  string
	status int
}

type series struct {
	requests prometheus.Counter
	duration prometheus.Observer
}

func newMetrics(admission *gate.Gate) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(registry)
	register.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "minesweeper_reserved_bytes", Help: "Memory reserved by the requests in flight.",
	}, func() float64 { return float64(admission.Held()) })
	return &metrics{
		registry: registry,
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

func (m *metrics) observe(route string, entry *record, took time.Duration) {
	known, ok := m.series.Load(seriesKey{route, entry.status})
	if !ok {
		status := strconv.Itoa(entry.status)
		known = &series{m.requests.WithLabelValues(route, status), m.duration.WithLabelValues(route, status)}
		m.series.Store(seriesKey{route, entry.status}, known)
	}
	known.(*series).requests.Inc()
	known.(*series).duration.Observe(took.Seconds())
	if entry.code == codeOverloaded {
		m.shed.WithLabelValues(route).Inc()
	}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true})
}
