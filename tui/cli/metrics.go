package cli

import (
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"tty8/tui/arcade"
	"tty8/tui/arcade/metrics"
)

// serveMetrics serves an arcade's metrics at an address until stop is called.
func serveMetrics(a *arcade.Arcade, address string, log *slog.Logger) (stop func() error, err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--metrics: %w", err)
	}
	const timeout = 10 * time.Second
	server := &http.Server{Handler: metrics.Handler(a), ReadTimeout: timeout, WriteTimeout: timeout, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelError)}
	go server.Serve(listener)
	log.Info("serving metrics", "url", fmt.Sprintf("http://%v/metrics", listener.Addr()))
	return server.Close, nil
}
