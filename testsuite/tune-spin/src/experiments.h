/* The three experiments that are run on each kind of wait.  Each takes the wait
   as a template argument, so that it is inlined as it would be in real code,
   and ends after DURATION however the threads are scheduled.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANGESPLIT_EXPERIMENTS_H
#define RANGESPLIT_EXPERIMENTS_H

#include <atomic>
#include <chrono>
#include <cstdint>
#include <thread>
#include <vector>

using seconds = std::chrono::duration<double>;

/* A value that shares no cache line, nor pair of lines, with another.  */

template <typename T>
struct alignas (128) isolated : std::atomic<T>
{
  isolated () : std::atomic<T> (T ()) {}
};

/* Run WORK (index, stop) in THREADS threads at once, setting STOP after
   DURATION.  Return how many operations they did in a second, given that each
   returns its number.  */

template <typename Work>
double
rate_of (unsigned threads, seconds duration, Work work)
{
  isolated<unsigned> ready;
  isolated<bool> stop;
  isolated<uint64_t> operations;
  auto gather = [&] {
    ready++;
    while (ready <= threads)
      std::this_thread::yield ();
  };

  std::vector<std::thread> team;
  team.reserve (threads);
  for (unsigned i = 0; i < threads; i++)
    team.emplace_back ([&, i] {
      gather ();
      operations += work (i, stop);
    });
  gather ();
  auto start = std::chrono::steady_clock::now ();
  std::this_thread::sleep_for (duration);
  stop.store (true);
  seconds elapsed = std::chrono::steady_clock::now () - start;
  for (std::thread &thread : team)
    thread.join ();
  return double (operations + 1) / elapsed.count ();
}

inline bool
stopped (const std::atomic<bool> &stop)
{
  return stop.load (std::memory_order_relaxed);
}

/* The nanoseconds that one wait and the loop around it take.  */

template <void wait ()>
double
wait_cost (seconds duration)
{
  return 1e9 / rate_of (1, duration, [] (unsigned, const auto &stop) {
	   uint64_t waits = 0;
	   for (; !stopped (stop); waits++)
	     wait ();
	   return waits;
	 });
}

/* The nanoseconds from one thread's store until another, which is waiting for
   it, answers.  */

template <void wait ()>
double
hand_off_latency (seconds duration)
{
  isolated<unsigned> turn;
  return 1e9 / rate_of (2, duration, [&] (unsigned self, const auto &stop) {
	   uint64_t turns = 0;
	   while (!stopped (stop))
	     if (turn.load (std::memory_order_acquire) == self)
	       {
		 turn.store (1 - self, std::memory_order_release);
		 turns++;
	       }
	     else
	       wait ();
	   return turns;
	 });
}

/* Some tens of nanoseconds of arithmetic that cannot be overlapped.  */

inline uint64_t
busy_work (uint64_t state)
{
  for (int i = 0; i < 16; i++)
    state = (state ^ (state >> 29)) * 0x9e3779b97f4a7c15 + 1;
  return state;
}

/* Millions of acquisitions a second of a test-and-test-and-set lock, by THREADS
   threads that work as long outside it as inside.  */

template <void wait ()>
double
lock_throughput (seconds duration, unsigned threads)
{
  isolated<bool> locked;
  isolated<uint64_t> guarded;
  auto contend = [&] (uint64_t state, const auto &stop) {
    uint64_t acquisitions = 0;
    while (!stopped (stop))
      if (locked.load (std::memory_order_relaxed)
	  || locked.exchange (true, std::memory_order_acquire))
	wait ();
      else
	{
	  state = busy_work (state + guarded.load (std::memory_order_relaxed));
	  guarded.store (state, std::memory_order_relaxed);
	  locked.store (false, std::memory_order_release);
	  state = busy_work (state);
	  acquisitions++;
	}
    return acquisitions;
  };
  return rate_of (threads, duration, contend) / 1e6;
}

#endif
