#include "core/formats/json_writer.h"

namespace lab {

QString jsonString(const QString &text)
{
    QString json(u'"');
    for (const QChar character : text) {
        if (character == u'"' || character == u'\\')
            json.append(u'\\').append(character);
        else if (character == u'\n')
            json += "\\n";
        else if (character < u' ')
            json += "\\u" + QString::number(character.unicode(), 16).rightJustified(4, u'0');
        else
            json += character;
    }
    return json + u'"';
}

QString jsonStrings(const QStringList &texts)
{
    QString json;
    for (const QString &text : texts)
        json += (json.isEmpty() ? "" : ", ") + jsonString(text);
    return u'[' + json + u']';
}

QString jsonCount(const QString &digits)
{
    bool fits = false;
    const quint64 count = digits.toULongLong(&fits);
    return fits && count <= (quint64{1} << 53U) ? digits : jsonString(digits);
}

JsonObject &JsonObject::add(const QString &field, const QString &json)
{
    fields_.append(fields_.isEmpty() ? "" : ", ").append(jsonString(field)).append(": ").append(json);
    return *this;
}

} // namespace lab
