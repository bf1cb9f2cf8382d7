package main

import (
	"context"
	"fmt"
	"log"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
)

func main() {
	motjuste.ServeIfPlugin() // first: the built-in strategies run as copies of this program
	bench, err := motjuste.Open(core.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer bench.Close()
	answers, err := bench.Paraphrase(context.Background(), []string{"She bought it."}, core.Request{})
	if err != nil {
		log.Fatal(err)
	}
	for _, candidate := range answers[0].Results[0].Candidates {
		fmt.Println(candidate.Text)
	}
}
