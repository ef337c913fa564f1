package export

import (
	"context"
	"strings"

	"tty8/console/export/web"
)

func encodePage(ctx context.Context, job *Job) ([]byte, error) {
	page, err := web.NewPage(job.Cart, job.Machine, job.Seed)
	if err != nil {
		return nil, err
	}
	onBuild := func() { job.note("Building the web player, which is needed only once…") }
	player, err := web.Builder{Source: job.WebSource, NoBuild: job.NoBuild, OnBuild: onBuild}.Player(ctx)
	if err != nil {
		return nil, err
	}
	if len(page.Carried) > 0 {
		job.note("The page also holds " + strings.Join(page.Carried, ", "))
	}
	if len(page.Missing) > 0 {
		job.note("The page cannot load what is not beside the cart: " + strings.Join(page.Missing, ", "))
	}
	return page.HTML(player)
}
