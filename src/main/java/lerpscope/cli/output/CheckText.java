package lerpscope.cli.output;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.Coverage;
import lerpscope.analysis.Measures;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.Summaries;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.CodeChange;
import lerpscope.diagnosis.advice.Fix;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.findings.Moment;
import lerpscope.diagnosis.gate.GateResult;
import lerpscope.diagnosis.notes.Note;
import lerpscope.recording.Engine;
import lerpscope.settings.Decimals;
import lerpscope.settings.Names;

/** A diagnosis, as a person reads it in a terminal or a CI log. */
public final class CheckText {
    private static final int LISTED_ACTORS = 5;
    private static final String CODE_INDENT = " ".repeat(16);
    private static final String ACTOR_ROW = "  %9s  %15s  %8s  %6s  %6s  %s";

    private final Terminal terminal;
    private final Engine engine;
    private final Set<Fix> printedFixes = new HashSet<>();

    public CheckText(Terminal terminal, Engine engine) {
        this.engine = engine;
        this.terminal = terminal;
    }

    public void print(GateResult result) {
        Diagnosis diagnosis = result.diagnosis();
        Measures measures = diagnosis.measures();

        terminal.say(headline(result));
        diagnosis.notes().stream().filter(CheckText::standsUnderTheVerdict).forEach(note -> terminal.say(note.text()));
        String overLimit = result.verdict() == Verdict.FAIL ? "  over its limit" : "  allowed";
        terminal.say("");
        for (Measure measure : Measure.values()) {
            row(
                    "  %-16s %7s%s",
                    measure.title(),
                    measure.text(measures.overall()),
                    measure.fails(measures.overall()) ? overLimit : "");
        }
        MetricValues overall = measures.overall();
        if (overall.turnCv() != null) {
            row("  %-16s %7s", "Turn CV", overall.turnCvText());
        }
        if (overall.screenShake() != null) {
            row("  %-16s %7s", "Jolt on screen", overall.screenShakeText());
        }
        terminal.say("");
        printCoverage(result, result.verdict());
        for (Finding finding : diagnosis.findings()) {
            printFinding(finding, result.allows(finding));
        }
        if (!diagnosis.findings().isEmpty()) {
            printEngineHint();
        }
        printActors(measures.actors());
        printNotes(
                diagnosis.notes().stream()
                        .filter(note -> !standsUnderTheVerdict(note))
                        .toList(),
                "Notes");
    }

    private static boolean standsUnderTheVerdict(Note note) {
        return note.id().equals(Note.VIEW_SHAKE);
    }

    static String headline(GateResult result) {
        Measures measures = result.diagnosis().measures();
        Double tickRate = measures.tickRate();
        return result.verdict() + ": " + Decimals.count(measures.frames()) + " frames at "
                + Decimals.upTo(measures.fps(), 1) + " fps, "
                + (tickRate == null ? "tick rate unknown." : Decimals.upTo(tickRate, 2) + " ticks a second.");
    }

    void printEngineHint() {
        if (engine == Engine.PLAIN) {
            terminal.say("");
            terminal.say(
                    "For the fixes in an engine's own terms, add --engine godot, unity, unreal, bevy, phaser, three, pixi, excalibur or libgdx.");
        }
    }

    void printNotes(List<Note> notes, String heading) {
        if (!notes.isEmpty()) {
            terminal.say("");
            terminal.say(heading);
            for (Note note : notes) {
                terminal.say("  " + note.id() + ": " + note.text());
                note.fixes(engine).forEach(this::printFix);
            }
        }
    }

    void printCoverage(GateResult result, Verdict verdict) {
        Coverage coverage = result.diagnosis().measures().coverage();
        terminal.say("  " + Summaries.judged(coverage));
        coverage.gaps().forEach(gap -> terminal.say("  " + Summaries.notJudged(gap)));
        if (verdict == Verdict.INCONCLUSIVE || !coverage.runError().isEmpty()) {
            coverage.advice().ifPresent(advice -> terminal.say("  " + advice));
        }
        result.required().stream()
                .filter(actor -> !actor.isMet())
                .forEach(actor -> terminal.say("  " + actor.shortfall()));
    }

    private void printFinding(Finding finding, boolean allowed) {
        terminal.say("");
        terminal.say(title(finding, allowed));
        printActorsOf(finding);
        printEvidenceAndFix(finding);
    }

    static String title(Finding finding, boolean allowed) {
        return finding.title() + " (" + finding.cause().id() + (allowed ? ", allowed)" : ")");
    }

    void printActorsOf(Finding finding) {
        terminal.say("  Actors:   " + Names.ofActors(finding.actors(), LISTED_ACTORS));
    }

    void printEvidenceAndFix(Finding finding) {
        terminal.say("  When:     " + Summaries.when(finding) + "; worst for " + finding.worstActor() + " on "
                + moment(finding.worstMoment()));
        terminal.say("  Evidence: " + finding.evidence());
        terminal.say("  Where:    " + Summaries.where(finding));
        List<Fix> fixes = finding.fixes(engine);
        if (printedFixes.containsAll(fixes)) {
            terminal.say("  Fix:      As above.");
        }
        fixes.forEach(this::printFix);
    }

    /** Two causes can have one cure, which is then given once. */
    private void printFix(Fix fix) {
        Advice advice = fix.advice();
        if (printedFixes.contains(fix)) {
            return;
        }
        boolean isNew = printedFixes.stream().map(Fix::advice).noneMatch(advice::equals);
        printedFixes.add(fix);
        terminal.say("  Fix:      " + advice.fix());
        fix.places().forEach(place -> terminal.say("  Open:     " + place));
        if (!isNew) {
            return;
        }
        advice.also().forEach(text -> terminal.say("  Also:     " + text));
        for (CodeChange change : advice.code()) {
            String language = "In " + advice.engine().title();
            terminal.say("  Code:     " + (change.where().isEmpty() ? language : change.where()) + ":");
            change.fixed()
                    .lines()
                    .forEach(line -> terminal.say((CODE_INDENT + line.replace("\t", "    ")).stripTrailing()));
        }
    }

    private static String moment(Moment moment) {
        return "frame " + moment.frameNumber() + " (" + Decimals.fixed(moment.seconds(), 2) + " s)";
    }

    private void printActors(List<ActorMeasures> tracks) {
        // The frames before an actor's first tick are a track of their own, and would be a second row with no figures.
        Set<String> measured = tracks.stream()
                .filter(track -> track.values().strideCv() != null)
                .map(ActorMeasures::name)
                .collect(Collectors.toSet());
        List<ActorMeasures> actors = tracks.stream()
                .filter(track -> track.values().standingJitter() != null
                        || track.values().strideCv() != null
                        || !measured.contains(track.name()))
                .toList();
        terminal.say("");
        terminal.say(
                actors.size() > LISTED_ACTORS
                        ? "Worst " + LISTED_ACTORS + " of " + Decimals.count(actors.size()) + " actors"
                        : "Actors, worst first");
        row(ACTOR_ROW, "Stride CV", "Standing jitter", "Off path", "Slides", "Lag ms", "Name");
        actors.stream().sorted(ActorMeasures.WORST_FIRST).limit(LISTED_ACTORS).forEach(actor -> {
            MetricValues values = actor.values();
            row(
                    ACTOR_ROW,
                    Measure.STRIDE_CV.text(values),
                    Measure.STANDING_JITTER.text(values),
                    Measure.OFF_PATH.text(values),
                    Measure.SLIDES.text(values),
                    values.lagText(),
                    actor.name());
        });
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one private method.
    private void row(String format, Object... cells) {
        terminal.say(String.format(Locale.ROOT, format, cells));
    }
}
