// Package tasks lists the evaluation tasks.
package tasks

import (
	"slices"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/answering"
	"github.com/motjuste/motjuste/core/eval/tasks/attachment"
	"github.com/motjuste/motjuste/core/eval/tasks/constituency"
	"github.com/motjuste/motjuste/core/eval/tasks/detection"
	"github.com/motjuste/motjuste/core/eval/tasks/dialect"
	"github.com/motjuste/motjuste/core/eval/tasks/learning"
	"github.com/motjuste/motjuste/core/eval/tasks/nearsynonym"
	"github.com/motjuste/motjuste/core/eval/tasks/paraphrase"
	"github.com/motjuste/motjuste/core/eval/tasks/parsing"
	"github.com/motjuste/motjuste/core/eval/tasks/realisation"
	"github.com/motjuste/motjuste/core/eval/tasks/relation"
	"github.com/motjuste/motjuste/core/eval/tasks/similarity"
	"github.com/motjuste/motjuste/core/eval/tasks/style"
	"github.com/motjuste/motjuste/core/eval/tasks/substitution"
	"github.com/motjuste/motjuste/core/eval/tasks/tagging"
	"github.com/motjuste/motjuste/core/eval/tasks/taxonomy"
	"github.com/motjuste/motjuste/core/eval/tasks/texttools"
	"github.com/motjuste/motjuste/core/eval/tasks/wordtools"
)

// All returns every task.
func All() []eval.Task {
	return slices.Concat([]eval.Task{
		substitution.Task(),
		nearsynonym.Task(),
		paraphrase.Task(),
		realisation.Task(),
		similarity.WordTask(),
		similarity.TextTask(),
		similarity.SynonymTask(),
	}, wordtools.Tasks(), texttools.Tasks(), relation.Tasks(), learning.Tasks(), detection.Tasks(), style.Tasks(), dialect.Tasks(), taxonomy.Tasks(), []eval.Task{
		answering.Task(),
		tagging.Task(),
		parsing.Task(),
		constituency.Task(),
		attachment.PrepositionTask(),
		attachment.BracketingTask(),
	})
}
