#include "app/commands.h"
#include "core/puzzles/chess/uci/uci_server.h"

#include <cstdio>
#include <iostream>

namespace lab {

Result<> runUci()
{
    chess::UciServer server([](const QString &line) {
        static_cast<void>(std::puts(line.toUtf8().constData()));
        // Output to a pipe is held back otherwise, and the other program waits for each line.
        static_cast<void>(std::fflush(stdout));
    });
    for (std::string line; std::getline(std::cin, line);)
        if (!server.handle(QString::fromStdString(line)))
            return {};
    server.finish();
    return {};
}

} // namespace lab
