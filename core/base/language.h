#pragma once

#include <cstdint>

namespace lab {

enum class Language : std::uint8_t { English, Indonesian };

/// The first of the two that the system asks for, or else English.
Language systemLanguage();

/// Sets the language of all text composed from now on. English needs it too, for its plurals.
void installLanguage(Language language);
Language languageInUse();

} // namespace lab
