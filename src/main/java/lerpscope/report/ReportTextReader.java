package lerpscope.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.diagnosis.advice.Cause;

/** Reads back what only report.md holds. A reporter's words are escaped, so they cannot pass for its headings. */
record ReportTextReader(List<String> lines) {
    private static final String BULLET = "- ";

    ReporterNotes reporterNotes() {
        // Format 1 has no heading between the description and the facts.
        List<String> own = lines.stream()
                .takeWhile(line -> !line.equals(ReportText.SUMMARY) && !line.startsWith(BULLET + ReportText.VERDICT))
                .toList();
        String build = lines.stream()
                .skip(own.size())
                .filter(line -> line.startsWith(BULLET + ReportText.BUILD))
                .findFirst()
                .map(line -> Markdown.plain(line.substring((BULLET + ReportText.BUILD).length())))
                .orElse("");
        return new ReporterNotes(
                own.isEmpty() ? "" : Markdown.plain(own.get(0).replaceFirst("^# ", "")),
                build,
                own.stream()
                        .skip(1)
                        .map(Markdown::plain)
                        .collect(Collectors.joining("\n"))
                        .strip());
    }

    /** The cause that the text starts with. A before-and-after report sorts its causes otherwise, and has none. */
    Optional<Cause> leadCause() {
        String first = lines.stream()
                .dropWhile(line -> !line.equals(ReportCauses.HEADING))
                .skip(1)
                .dropWhile(String::isBlank)
                .findFirst()
                .orElse("");
        return Stream.of(Cause.values())
                .filter(cause -> first.startsWith("**") && first.contains("** (`" + cause.id() + "`)"))
                .findFirst();
    }

    /** What reading the game's own file found, which the excerpt no longer shows. */
    List<String> noticesOn(String file) {
        return lines.stream()
                .dropWhile(line -> !line.equals(ReportText.NOTES_ON + file))
                .skip(1)
                .dropWhile(String::isBlank)
                .takeWhile(line -> line.startsWith(BULLET))
                .map(line -> Markdown.plain(line.substring(BULLET.length())))
                .toList();
    }
}
