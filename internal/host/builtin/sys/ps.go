package sys

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const window = 250 * time.Millisecond

type usage struct {
	process *process.Process
	cpu     float64 // percent of one core
	memory  uint64  // bytes
}

func ps(ctx context.Context, req plugin.Request) (view.View, error) {
	all, err := measure(ctx)
	if err != nil {
		return nil, view.Errorf("sys.ps.failed", "listing processes: %w", err)
	}
	slices.SortStableFunc(all, func(a, b usage) int { return cmp.Compare(b.memory, a.memory) })
	if req.String("sort") == "cpu" {
		slices.SortStableFunc(all, func(a, b usage) int { return cmp.Compare(b.cpu, a.cpu) })
	}
	table := view.Table{Total: len(all), Columns: []view.Column{
		{Name: "PID", Kind: view.KindNumber}, {Name: "Name"}, {Name: "CPU", Kind: view.KindPercent}, {Name: "Memory", Kind: view.KindBytes},
	}}
	for _, u := range all[:min(len(all), req.Int("limit"))] {
		name, _ := u.process.NameWithContext(ctx) // it may have exited
		table.Rows = append(table.Rows, []string{fmt.Sprint(u.process.Pid), name, fmt.Sprintf("%.1f%%", u.cpu), fmt.Sprintf("%.1f MiB", float64(u.memory)/(1<<20))})
	}
	return table, nil
}

// inspected tells a measurement from the zeros that macOS gives for another user's
// process. A kernel thread on Linux has no memory either, and those zeros are true.
func inspected(memory *process.MemoryInfoStat, system string) bool {
	return system != "darwin" || memory.VMS > 0
}

// measure leaves out a process that exits meanwhile, or that the user may not inspect.
func measure(ctx context.Context) (all []usage, err error) {
	processes, err := process.ProcessesWithContext(ctx)
	if err != nil {
		return nil, err
	}
	for _, p := range processes {
		_, _ = p.PercentWithContext(ctx, 0) // the next call measures from here
	}
	select {
	case <-time.After(window):
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	for _, p := range processes {
		cpu, cpuErr := p.PercentWithContext(ctx, 0)
		if memory, err := p.MemoryInfoWithContext(ctx); err == nil && cpuErr == nil && inspected(memory, runtime.GOOS) {
			all = append(all, usage{p, cpu, memory.RSS})
		}
	}
	return all, nil
}
