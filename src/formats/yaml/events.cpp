#include "formats/yaml/events.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <new>

namespace sitrep::yaml {
namespace {

struct Remedy {
  std::string_view symptom;  ///< Part of libyaml's message.
  std::string_view fix;
};

constexpr std::array remedies{
    Remedy{"expected ',' or ']'", "look for a missing comma or ]"},
    Remedy{"expected ',' or '}'", "look for a missing comma or }"},
    Remedy{"expected ':'", "a key needs a colon and a space after it"},
    Remedy{"mapping values are not allowed", "check the indentation, and put text that holds a colon in quotes"},
    Remedy{"escape character", "write paths with /, or in single quotes"},
    Remedy{"end of stream", "close the quotation"},
    Remedy{"cannot start any token", "put the text in quotes"},
};

Origin origin_at(std::string_view text, std::size_t offset, const Origin& file) {
  const std::string_view before = text.substr(0, offset);
  return {file.file, static_cast<int>(std::ranges::count(before, '\n')) + 1,
          static_cast<int>(before.size() - before.rfind('\n'))};
}

/// Counting from 0.
std::string_view line_of(std::string_view text, std::size_t line) {
  for (; line > 0 && !text.empty(); --line) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  return text.substr(0, text.find('\n'));
}

bool is_indented_with_tab(std::string_view line) {
  return line.substr(0, line.find_first_not_of(" \t-")).find('\t') != std::string_view::npos;
}

}  // namespace

EventStream::EventStream(std::string_view text) : text_(text.empty() ? "" : text) {
  if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
  yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text_.data()), text_.size());
}

EventStream::~EventStream() {
  yaml_event_delete(&event_);
  yaml_parser_delete(&parser_);
}

const yaml_event_t* EventStream::next() {
  yaml_event_delete(&event_);
  if (yaml_parser_parse(&parser_, &event_) != 0) return &event_;
  if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
  return nullptr;
}

Diagnostic EventStream::fault(Origin file) const {
  std::string problem = parser_.problem;
  if (parser_.error == YAML_READER_ERROR) {
    return {.origin = origin_at(text_, parser_.problem_offset, file),
            .message = fmt::format("this is not text: {}; save the file as UTF-8", problem)};
  }

  file.line = static_cast<int>(parser_.problem_mark.line) + 1;
  file.column = static_cast<int>(parser_.problem_mark.column) + 1;
  if (is_indented_with_tab(line_of(text_, parser_.problem_mark.line))) {
    return {.origin = file, .message = "this line is indented with a tab, which YAML forbids; use spaces"};
  }
  // Text pasted from a web page brings these, and they look like spaces.
  if (const std::size_t found = text_.find(":\u00A0"); found != std::string_view::npos) {
    return {.origin = origin_at(text_, found + 1, file),
            .message = "this is a no-break space; type a plain one after the colon"};
  }
  const auto* remedy = std::ranges::find_if(
      remedies, [&](const Remedy& known) { return problem.find(known.symptom) != std::string::npos; });
  if (parser_.context != nullptr && parser_.context_mark.line != parser_.problem_mark.line) {
    problem += fmt::format(" {} that starts on line {}", parser_.context, parser_.context_mark.line + 1);
  }
  const std::string_view fix = remedy != remedies.end() ? remedy->fix : "check the indentation and the brackets";
  return {.origin = file, .message = fmt::format("this is not valid YAML: {}; {}", problem, fix)};
}

}  // namespace sitrep::yaml
