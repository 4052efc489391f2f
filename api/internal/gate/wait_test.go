package gate

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// stall holds bytes and waits for a client that never answers.
func stall(t *testing.T, g *Gate, bytes int) <-chan error {
	t.Helper()
	ticket, interrupted, result := g.Ticket(), make(chan struct{}), make(chan error, 1)
	if err := ticket.Reserve(bytes); err != nil {
		t.Fatal(err)
	}
	go func() {
		err := ticket.AwaitClient(func() error { <-interrupted; return nil }, func() error { close(interrupted); return nil })
		ticket.Release()
		result <- err
	}()
	synctest.Wait()
	return result
}

// outlastWatch lets the gate's last timer fire, so that the test can end.
func outlastWatch() { time.Sleep(2 * StallLimit) }

func TestStalledClientIsDroppedAndSlowOneIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer outlastWatch()
		g := New(Capacity, 1)
		stalled, slow := stall(t, g, 1<<20), g.Ticket()
		for range 3 {
			err := slow.AwaitClient(func() error { time.Sleep(StallLimit - time.Second); return nil }, func() error { return nil })
			if err != nil {
				t.Fatalf("a client that keeps moving got %v", err)
			}
		}
		if err := <-stalled; !errors.Is(err, ErrStalled) || g.Held() != 0 {
			t.Errorf("got %v, with %d bytes held", err, g.Held())
		}
	})
}

func TestHungServiceHoldsOnlyAQuarter(t *testing.T) {
	g := New(4<<20, 1)
	first, second := g.Ticket(), g.Ticket()
	if err := errors.Join(first.Reserve(1<<20), second.Reserve(1)); err != nil {
		t.Fatal(err)
	}
	call := func() error { return second.AwaitService(func() error { return nil }) }
	if err := first.AwaitService(call); !errors.Is(err, ErrOverloaded) || call() != nil {
		t.Errorf("a call beside a hung one got %v, and one after it %v", err, call())
	}
}

func TestQuietClientsGiveWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		defer outlastWatch()
		g := New(16<<20, 1)
		first, second := stall(t, g, smallSize), stall(t, g, smallSize)
		small, large := g.Ticket(), g.Ticket()
		if err := small.Reserve(1 << 20); !errors.Is(err, ErrOverloaded) {
			t.Errorf("a client was dropped with no time to answer: %v", err)
		}
		time.Sleep(quietForSmall)
		if err := large.Reserve(9 << 20); !errors.Is(err, ErrOverloaded) {
			t.Errorf("a large request was as impatient as a small one: %v", err)
		}
		if err := small.Reserve(1 << 20); err != nil || !errors.Is(<-first, ErrOverloaded) || len(second) > 0 {
			t.Errorf("a small request did not take the room of just the quietest client: %v", err)
		}
		time.Sleep(quietForLarge)
		if err := large.Reserve(9 << 20); err != nil || !errors.Is(<-second, ErrOverloaded) || g.Held() != 10<<20 {
			t.Errorf("a large request got %v, with %d bytes held", err, g.Held())
		}
	})
}
