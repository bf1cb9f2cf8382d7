// Package memory measures what a process and its descendants hold. It is apart from
// procgroup so that plugins, which import that, need none of its libraries.
package memory

import (
	"sync"
	"time"
)

// censusLife is how long one list of the machine's processes serves every meter. A
// host has one for each plugin, each read every 100 ms, and the list is most of their cost.
const censusLife = 90 * time.Millisecond

type kin struct{ parent, group int }

var census struct {
	sync.Mutex
	taken     time.Time
	processes map[int]kin // replaced, never changed
}

// everyProcess looks into each process only when it is first seen.
func everyProcess() map[int]kin {
	census.Lock()
	defer census.Unlock()
	if time.Since(census.taken) > censusLife {
		now := make(map[int]kin, len(census.processes))
		for _, pid := range processes() {
			k, seen := census.processes[pid]
			if !seen {
				k.parent, k.group = family(pid)
			}
			now[pid] = k
		}
		census.processes, census.taken = now, time.Now()
	}
	return census.processes
}

// Meter follows one process tree. It is not safe for concurrent use.
type Meter struct {
	leader int
	member map[int]bool // kept, since a process stays a member when its parent has ended
}

// NewMeter follows leader, its process group and their descendants.
func NewMeter(leader int) *Meter {
	return &Meter{leader: leader}
}

// Read returns the bytes that the tree holds now. A process that cannot be read counts as 0.
func (m *Meter) Read() uint64 {
	known, all, bytes := m.member, everyProcess(), held(m.leader)
	m.member = map[int]bool{m.leader: true}
	for pid := range all {
		if pid != m.leader && m.belongs(pid, known, all) {
			bytes += held(pid)
		}
	}
	return bytes
}

func (m *Meter) belongs(pid int, known map[int]bool, all map[int]kin) bool {
	member, ok := m.member[pid]
	if ok {
		return member
	}
	if member, ok = known[pid]; !ok {
		m.member[pid] = false // a reused number can make a process its own ancestor
		k := all[pid]
		member = k.group == m.leader || k.parent > 0 && m.belongs(k.parent, known, all)
	}
	m.member[pid] = member
	return member
}
