//go:build !linux && !darwin && !windows

package speaker

func systemDevices() []opener { return nil }
