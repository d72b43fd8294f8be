package lerpscope.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.diagnosis.advice.Cause;

/** Takes the details from the report.md of a report that has no report.json, which is one made before 1.2.0. A reporter's words are escaped, so they cannot pass for its headings. */
record ReportTextReader(List<String> lines) {
    private static final String BULLET = "- ";
    private static final String BUILD = "- Build: ";

    ReportDetails details() {
        return new ReportDetails(
                reporterNotes(),
                leadCause().map(Cause::id).orElse(""),
                Stream.of(Report.RECORDING, Report.BEFORE, Report.AFTER)
                        .collect(Collectors.toMap(file -> file, this::noticesOn)));
    }

    private ReporterNotes reporterNotes() {
        // Format 1 has no heading between the description and the facts.
        List<String> own = lines.stream()
                .takeWhile(line -> !line.equals("## Summary") && !line.startsWith("- Verdict: **"))
                .toList();
        String build = lines.stream()
                .skip(own.size())
                .filter(line -> line.startsWith(BUILD))
                .findFirst()
                .map(line -> Markdown.plain(line.substring(BUILD.length())))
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
    private Optional<Cause> leadCause() {
        String first = lines.stream()
                .dropWhile(line -> !line.equals("## Causes in A"))
                .skip(1)
                .dropWhile(String::isBlank)
                .findFirst()
                .orElse("");
        return Stream.of(Cause.values())
                .filter(cause -> first.startsWith("**") && first.contains("** (`" + cause.id() + "`)"))
                .findFirst();
    }

    /** What reading the game's own file found, which the excerpt no longer shows. */
    private List<String> noticesOn(String file) {
        return lines.stream()
                .dropWhile(line -> !line.equals("## Notes on " + file))
                .skip(1)
                .dropWhile(String::isBlank)
                .takeWhile(line -> line.startsWith(BULLET))
                .map(line -> Markdown.plain(line.substring(BULLET.length())))
                .toList();
    }
}
