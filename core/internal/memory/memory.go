// Package memory measures what a process and its descendants hold. It is apart from
// procgroup so that plugins, which import that, need none of its libraries.
package memory

// Meter follows one process tree. It is not safe for concurrent use.
type Meter struct {
	leader int
	member map[int]bool // for every process seen, so that each is looked into once
}

// NewMeter follows leader, its process group and their descendants.
func NewMeter(leader int) *Meter {
	return &Meter{leader: leader}
}

// Read returns the bytes that the tree holds now. A process that cannot be read counts as 0.
func (m *Meter) Read() (bytes uint64) {
	known := m.member
	m.member = map[int]bool{m.leader: true}
	for _, pid := range processes() {
		if m.belongs(pid, known) {
			bytes += held(pid)
		}
	}
	return bytes
}

func (m *Meter) belongs(pid int, known map[int]bool) bool {
	member, ok := m.member[pid]
	if ok {
		return member
	}
	if member, ok = known[pid]; !ok {
		m.member[pid] = false // a reused number can make a process its own ancestor
		parent, group := family(pid)
		member = group == m.leader || parent > 0 && m.belongs(parent, known)
	}
	m.member[pid] = member
	return member
}
