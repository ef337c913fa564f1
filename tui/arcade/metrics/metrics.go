// Package metrics serves an arcade's figures to Prometheus, and a health check. No figure names a person or a cart.
package metrics

import (
	"io"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tty8/tui/arcade"
)

// Handler serves /metrics and /healthz.
func Handler(a *arcade.Arcade) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collector{a}, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if a.Stats().Closing {
			http.Error(w, "closing", http.StatusServiceUnavailable)
		} else {
			io.WriteString(w, "ok\n")
		}
	})
	return mux
}

// A collector reads the arcade's figures when they are asked for.
type collector struct{ arcade *arcade.Arcade }

func (c collector) Describe(out chan<- *prometheus.Desc) { prometheus.DescribeByCollect(c, out) }

func (c collector) Collect(out chan<- prometheus.Metric) {
	send := func(name, help string, kind prometheus.ValueType, value int64, labels prometheus.Labels) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("tty8_"+name, help, nil, labels), kind, float64(value))
	}
	const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
	s := c.arcade.Stats()
	send("people", "People who are connected.", gauge, s.People, nil)
	for activity, n := range s.Sessions {
		send("sessions", "Open sessions, by what they are doing.", gauge, n, prometheus.Labels{"activity": activity})
	}
	send("sessions_total", "Sessions that have begun.", counter, s.Begun, nil)
	send("session_errors_total", "Sessions that ended with an error, a refusal or a lost connection.", counter, s.Failed, nil)
	send("panics_total", "Sessions that a fault in tty8 ended.", counter, s.Panics, nil)
	send("disk_used_bytes", "Disk that everyone together is using.", gauge, int64(s.DiskUsed), nil)
	send("disk_limit_bytes", "The limit on that disk.", gauge, int64(s.DiskLimit), nil)
	send("bans", "Bans in force.", gauge, s.Bans, nil)
}
