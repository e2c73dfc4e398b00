#include "app/commands.h"

#include <cstdio>
#include <iostream>

namespace lab {

Result<> runProtocol(const Invocation &invocation)
{
    invocation.protocol.serve(std::cin, [](const QString &line) {
        static_cast<void>(std::puts(line.toUtf8().constData()));
        // Output to a pipe is held back otherwise, and the other program waits for each line.
        static_cast<void>(std::fflush(stdout));
    });
    return {};
}

} // namespace lab
