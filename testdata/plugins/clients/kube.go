package main

import (
	"context"

	"github.com/this-is-tobi/rta/pkg/plugin"
	authorization "k8s.io/api/authorization/v1"
	policy "k8s.io/api/policy/v1"
	meta "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

func kubeCases() []plugin.Capability {
	write := with(func(ctx context.Context) (kubernetes.Interface, error) {
		return kubernetes.NewForConfig(&rest.Config{})
	})
	return []plugin.Capability{
		write("real.kube.delete", func(ctx context.Context, _ plugin.Request, c kubernetes.Interface) { // expect: dryrun@real.kube.delete
			c.CoreV1().Pods("n").Delete(ctx, "p", meta.DeleteOptions{})
		}),
		write("real.kube.patch", func(ctx context.Context, _ plugin.Request, c kubernetes.Interface) { // expect: dryrun@real.kube.patch
			c.AppsV1().Deployments("n").Patch(ctx, "d", types.MergePatchType, nil, meta.PatchOptions{FieldManager: "real"})
		}),
		write("real.kube.scale", func(ctx context.Context, _ plugin.Request, c kubernetes.Interface) { // expect: dryrun@real.kube.scale
			c.AppsV1().Deployments("n").UpdateScale(ctx, "d", nil, meta.UpdateOptions{})
		}),
		write("real.kube.evict", func(ctx context.Context, _ plugin.Request, c kubernetes.Interface) { // expect: dryrun@real.kube.evict
			c.CoreV1().Pods("n").EvictV1(ctx, &policy.Eviction{})
		}),
		write("real.kube.dynamic", func(ctx context.Context, _ plugin.Request, c kubernetes.Interface) { // expect: dryrun@real.kube.dynamic
			dynamic.NewForConfigOrDie(&rest.Config{}).Resource(schema.GroupVersionResource{}).Namespace("n").Create(ctx, nil, meta.CreateOptions{})
		}),
		write("real.kube.unpassed", func(ctx context.Context, req plugin.Request, c kubernetes.Interface) { // expect: dryrun@real.kube.unpassed
			options := meta.DeleteOptions{}
			if !req.DryRun {
				options.DryRun = []string{meta.DryRunAll}
			}
			c.CoreV1().Pods("n").DeleteCollection(ctx, options, meta.ListOptions{})
		}),
		write("real.kube.server-side", func(ctx context.Context, req plugin.Request, c kubernetes.Interface) { // silent: dryrun@real.kube.server-side
			var modes []string
			if req.DryRun {
				modes = append(modes, meta.DryRunAll)
			}
			pods := c.CoreV1().Pods("n")
			pods.Create(ctx, nil, meta.CreateOptions{DryRun: modes})
			pods.Delete(ctx, "p", meta.DeleteOptions{DryRun: modes})
			pods.DeleteCollection(ctx, meta.DeleteOptions{DryRun: modes}, meta.ListOptions{})
			pods.Patch(ctx, "p", types.MergePatchType, nil, meta.PatchOptions{DryRun: modes})
			pods.Apply(ctx, nil, meta.ApplyOptions{DryRun: modes})
			pods.EvictV1(ctx, &policy.Eviction{DeleteOptions: &meta.DeleteOptions{DryRun: modes}})
			c.AppsV1().Deployments("n").UpdateScale(ctx, "d", nil, meta.UpdateOptions{DryRun: modes})
		}),
		write("real.kube.reads", func(ctx context.Context, _ plugin.Request, c kubernetes.Interface) { // silent: dryrun@real.kube.reads
			c.CoreV1().Pods("n").List(ctx, meta.ListOptions{})
			c.AuthorizationV1().SelfSubjectAccessReviews().Create(ctx, &authorization.SelfSubjectAccessReview{}, meta.CreateOptions{})
		}),
	}
}
