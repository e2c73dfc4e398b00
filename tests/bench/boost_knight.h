#pragma once

namespace lab::bench {

struct KnightResult {
    long long length = -1;
    long long visited = 0;
    double seconds = 0;
};

/// Boost.Graph's search from corner to corner of a square board. The time leaves out building the graph.
KnightResult boostBfs(int side);
KnightResult boostAstar(int side);

} // namespace lab::bench
