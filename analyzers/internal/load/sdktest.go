package load

import (
	"context"
	"go/ast"
	"go/types"
	"slices"
)

// outlineSDKTest returns the declarations of the sdktest packages that u's tests import, without anything that those
// import in turn: the whole suite is as large as a host, and only Skip and the rules' constants are needed.
func (s *session) outlineSDKTest(ctx context.Context, u *Unit) (map[string]*types.Package, error) {
	paths := slices.DeleteFunc(slices.Concat(u.TestImports, u.XTestImports), func(path string) bool { return !isSDKTest(path) })
	found, err := s.cmd.Find(ctx, paths...)
	if err != nil {
		return nil, err
	}
	outlines := map[string]*types.Package{}
	for _, p := range found {
		files, err := u.parse(p.Sources())
		if err != nil {
			return nil, err
		}
		outlines[p.ImportPath] = u.outline(p.ImportPath, files)
	}
	return outlines, nil
}

func (u *Unit) outline(path string, files []*ast.File) *types.Package {
	config := &types.Config{IgnoreFuncBodies: true, Sizes: u.sizes, Error: func(error) {}}
	pkg, _ := config.Check(path, u.Fset, files, nil) // every import is missing
	return pkg
}
