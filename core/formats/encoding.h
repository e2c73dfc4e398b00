#pragma once

#include <QString>

namespace lab {

/// How a file's bytes stand for text. A BOM overrules it.
struct Encoding {
    /// Such as "windows-1250"; empty for UTF-8.
    QString name;

    bool operator==(const Encoding &) const = default;
};

/// The option that names one, and so the `option` of an error that another encoding may cure.
inline constexpr auto encodingOption = "encoding";

} // namespace lab
