#pragma once

#include <cstdint>

namespace lab {

enum class Language : std::uint8_t { English, Indonesian };

/// Indonesian where the system asks for it, else English.
Language systemLanguage();

/// Sets the language of all text composed from now on. English needs it too, for its plurals.
void installLanguage(Language language);

} // namespace lab
