package lerpscope.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.analysis.Coverage;
import lerpscope.analysis.Measures;
import lerpscope.analysis.Selection;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.diagnosis.Summaries;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.SideCaptions;
import lerpscope.document.Source;
import lerpscope.io.Version;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** The text of report.md. It names no file of the reporter's, so that it carries no path or user name. */
final class ReportText {

    private final ReportDraft draft;
    private final Source source;
    private final ReportExcerpt excerpt;
    private final ReportFindings findings;
    private final Map<Side, MetricValues> values;
    private final ReportCauses causes;

    ReportText(ReportExcerpt excerpt, ReportFindings findings) {
        this.excerpt = excerpt;
        this.findings = findings;
        draft = findings.draft();
        source = draft.source();
        values = findings.measure();
        causes = new ReportCauses(findings, excerpt.focus());
    }

    String suggestedTitle() {
        if (draft.isComparison()) {
            return "Before and after: " + draft.comparison().summary();
        }
        Cause cause = excerpt.focus().cause();
        return cause == null
                ? "Interpolation check of " + excerpt.focus().actor()
                : "Jitter of " + excerpt.focus().actor() + ": " + cause.title().toLowerCase(Locale.ROOT);
    }

    String markdown(ReporterNotes own, List<String> commands) {
        List<String> blocks = new ArrayList<>();
        blocks.add("# " + (own.title().isBlank() ? Markdown.text(suggestedTitle()) : Markdown.ownLine(own.title())));
        if (!own.description().isBlank()) {
            blocks.add(Markdown.ownParagraphs(own.description()));
        }
        blocks.add(verdictLine() + (own.build().isBlank() ? "" : "  \nBuild: " + Markdown.ownLine(own.build())));
        blocks.addAll(causes.leading());
        String actor = Markdown.text(excerpt.focus().actor());
        blocks.add("![α and stride of " + actor + "](" + Report.CHARTS + ")");
        blocks.add("![" + actor + " in slow motion](" + Report.ANIMATION + ")");
        blocks.addAll(causes.further());
        blocks.addAll(List.of(
                "## Measures",
                "Of the excerpt in this report, as the commands under Reproduce give them.",
                measures()));
        blocks.addAll(List.of("## Details", Markdown.bullets(facts())));
        blocks.addAll(causes.notes());
        for (Side side : draft.sides()) {
            List<String> notices = source.side(side).notices();
            if (!notices.isEmpty()) {
                blocks.add("## Notes on " + file(side));
                blocks.add(Markdown.bullets(notices.stream().map(Markdown::text).toList()));
            }
        }
        blocks.addAll(
                List.of("## Settings", settings(), "## Reproduce", "Open the zip in Lerpscope, or unpack it and run:"));
        blocks.add(Markdown.codeBlock(
                "", commands.stream().map(command -> "lerpscope " + command).collect(Collectors.joining("\n"))));

        return String.join("\n\n", blocks) + "\n";
    }

    private String file(Side side) {
        return Report.fileOf(side, draft.isComparison());
    }

    private String verdictLine() {
        return draft.isComparison()
                ? "Verdict: **" + verdict(Side.B) + " after; before, **" + verdict(Side.A) + ". Causes: "
                        + draft.comparison().summary()
                : "Verdict: **" + verdict(Side.A);
    }

    private List<String> facts() {
        List<String> facts = new ArrayList<>();
        facts.add("Pictured: " + Markdown.text(excerpt.focus().caption()) + ", around "
                + Decimals.upTo(excerpt.focus().seconds(), 2) + " s");
        for (Side side : draft.sides()) {
            Coverage coverage = findings.excerpt(side).diagnosis().measures().coverage();
            facts.add(when(side) + Summaries.judged(coverage));
            coverage.gaps().forEach(gap -> facts.add(when(side) + Markdown.text(Summaries.notJudged(gap))));
        }

        if (!findings.isOfAll()) {
            facts.add(
                    draft.isComparison()
                            ? "The verdict and the causes are of the chosen range and actors"
                            : "The verdict is of the chosen range and actors");
        }
        facts.add("Source: "
                + (source.isSimulated()
                        ? "simulated, scenario " + Markdown.text(source.name())
                        : "recorded in a game"));
        Selection selection = excerpt.selection();
        facts.add("Excerpt: " + Decimals.plain(selection.fromSeconds()) + " to " + Decimals.plain(selection.toSeconds())
                + " s, "
                + eachSide(
                        side -> Decimals.count(
                                findings.excerpt(side).measured().timeline().size()),
                        " and ")
                + " frames with the lead-in, "
                + (selection.actors().isEmpty() ? "all actors" : "only " + ReportCauses.names(selection.actors())));
        facts.add("Rates: " + eachSide(this::rates, " before; ") + (draft.isComparison() ? " after" : ""));
        facts.add("Made with Lerpscope " + Version.NUMBER);
        return facts;
    }

    private String when(Side side) {
        return !draft.isComparison() ? "" : side == Side.A ? "Before: " : "After: ";
    }

    private String eachSide(Function<Side, String> text, String between) {
        return draft.sides().stream().map(text).collect(Collectors.joining(between));
    }

    /** It closes the bold type that it stands in. */
    private String verdict(Side side) {
        Verdict whole = draft.whole(side).diagnosis().verdict();
        return Domain.Choice.word(findings.verdict(side)) + "**"
                + (findings.verdict(side) == whole ? "" : " (the whole run: " + Domain.Choice.word(whole) + ")");
    }

    private String rates(Side side) {
        Measures measures = findings.excerpt(side).diagnosis().measures();
        return Decimals.upTo(measures.fps(), 1) + " fps, "
                + (measures.tickRate() == null
                        ? "tick rate unknown"
                        : Decimals.upTo(measures.tickRate(), 2) + " ticks a second");
    }

    private String measures() {
        List<String> rows = new ArrayList<>();
        rows.add(Markdown.tableRow(Stream.concat(
                Stream.of("Measure", "Limit"),
                values.keySet().stream().map(side -> side + ": " + Markdown.text(SideCaptions.title(source, side))))));
        rows.add(row("---", "---", any -> "---"));
        for (Measure measure : Measure.values()) {
            rows.add(row(
                    measure.title(),
                    measure.limitText(),
                    own -> measure.text(own) + (measure.fails(own) ? " (fails)" : "")));
        }
        if (values.values().stream().anyMatch(own -> own.turnCv() != null)) {
            rows.add(row("Turn CV", "", MetricValues::turnCvText));
        }
        if (values.values().stream().anyMatch(own -> own.screenShake() != null)) {
            rows.add(row("Jolt on screen", "", MetricValues::screenShakeText));
        }
        rows.add(row("Lag, ms", "", MetricValues::lagText));
        return String.join("\n", rows);
    }

    private String row(String label, String limit, Function<MetricValues, String> cell) {
        return Markdown.tableRow(
                Stream.concat(Stream.of(label, limit), values.values().stream().map(cell)));
    }

    private String settings() {
        return Markdown.bullets(values.keySet().stream()
                .map(side -> {
                    Settings settings = source.settings(side);
                    List<String> flags = settings.flags(settings.differences(Settings.DEFAULTS));
                    return side + ": "
                            + (source.game(side).isPresent()
                                    ? "the game's own"
                                    : flags.isEmpty() ? "the defaults" : "`" + String.join(" ", flags) + "`");
                })
                .toList());
    }
}
