package screen

import "reflect"

// Route opens the screen of one type of destination.
type Route struct {
	to   reflect.Type
	open func(*Frame, Destination) Screen
}

// NewRoute returns the route to the screens that a constructor makes.
func NewRoute[D Destination, S Screen](open func(*Frame, D) S) Route {
	return Route{reflect.TypeFor[D](), func(f *Frame, d Destination) Screen { return open(f, d.(D)) }}
}

// Routes is the table of a program's screens. Of two routes to one destination, the first is taken.
type Routes []Route

// Has reports whether there is a route to a destination.
func (rs Routes) Has(d Destination) bool { return rs.opener(d) != nil }

// Open makes the screen of a destination to which there is a route.
func (rs Routes) Open(f *Frame, d Destination) Screen { return rs.opener(d)(f, d) }

func (rs Routes) opener(d Destination) func(*Frame, Destination) Screen {
	for _, r := range rs {
		if d != nil && reflect.TypeOf(d).AssignableTo(r.to) {
			return r.open
		}
	}
	return nil
}
