package sys

import (
	"testing"

	"github.com/shirou/gopsutil/v4/process"
)

func TestZerosAreNoMeasurementOnMacOS(t *testing.T) {
	zeros, measured := &process.MemoryInfoStat{}, &process.MemoryInfoStat{VMS: 1 << 30}
	if inspected(zeros, "darwin") || !inspected(measured, "darwin") || !inspected(zeros, "linux") {
		t.Error("only zeros on macOS are to be left out")
	}
}
