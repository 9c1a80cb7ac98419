// Package simulation has only tests: a seeded hall in which hurried people use every way of giving a result at
// once. It keeps its own record of what each of them meant, and checks the rules for slips against that.
package simulation
