package lerpscope.report;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.csv.RecordingWriter;
import lerpscope.io.setup.ComparisonSetup;
import lerpscope.io.setup.ReproCommand;
import lerpscope.io.setup.SetupWriter;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import lerpscope.setup.ScenarioOrigin;
import lerpscope.setup.Setup;
import lerpscope.simulation.loop.FrameTimeCapture;
import org.jspecify.annotations.Nullable;

/** A bug report of side A, with B beside it where that is shown; or of two recordings, before and after. */
public final class Report {
    static final String TEXT = "report.md";
    static final String CHARTS = "charts.png";
    static final String ANIMATION = "slow-motion.gif";
    static final String RECORDING = "recording.csv";
    static final String BEFORE = "before.csv";
    static final String AFTER = "after.csv";
    static final String SETUP = "setup.toml";

    /** Where the commands put a scene's side B, which the zip does not hold. */
    private static final String OF_B = "b.csv";

    /** Small enough to attach in a tracker. */
    private static final int MOST_BYTES = 10_000_000;

    /**
     * One date for all entries: the zip says nothing of the reporter's clock, and the same report has the same bytes.
     */
    private static final LocalDateTime NO_DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ReportDraft draft;
    private final Source source;
    private final ReportExcerpt excerpt;
    private final ReportFindings findings;
    private final ReportText text;
    private final ReportScene scene;
    private byte @Nullable [] animation;

    Report(ReportDraft draft, ReportFocus focus) {
        this.draft = draft;
        source = draft.source();
        excerpt = ReportExcerpt.choose(draft, focus);
        findings = ReportFindings.of(draft, excerpt.selection());
        text = new ReportText(excerpt, findings);
        scene = new ReportScene(
                ComparisonSnapshot.of(
                        source, draft.drawn(), focus.actor(), excerpt.focus().seconds()),
                excerpt);
    }

    /** The file in the zip that holds a side's data. */
    static String fileOf(Side side, boolean isComparison) {
        return !isComparison ? RECORDING : side == Side.A ? BEFORE : AFTER;
    }

    /** The actor that is pictured, and its cause where one is named. */
    public ReportSubject subject() {
        return new ReportSubject(excerpt.focus().cause(), excerpt.focus().actor());
    }

    /** Of two recordings, it is the later one's. */
    public Verdict verdict() {
        return findings.verdict(draft.isComparison() ? Side.B : Side.A);
    }

    public String suggestedTitle() {
        return text.suggestedTitle();
    }

    public String markdown(ReporterNotes reporterNotes) {
        Stream<String> command =
                draft.isComparison() ? Stream.of("compare", BEFORE, AFTER) : Stream.of("check", RECORDING);
        List<String> commands = new ArrayList<>(List.of(check(command)));
        if (source.isSimulated()) {
            commands.add(0, run() + " --force --out " + RECORDING);
            if (draft.drawn().containsKey(Side.B)) {
                commands.addAll(List.of(run() + " --side b --force --out " + OF_B, check(Stream.of("check", OF_B))));
            }
        }
        return text.markdown(reporterNotes, commands);
    }

    private String check(Stream<String> command) {
        return ReproCommand.line(Stream.concat(command, checkFlags().stream()).toList());
    }

    private List<String> checkFlags() {
        Settings settings = source.settings(Side.A);
        List<String> flags = new ArrayList<>(settings.flags(settings.differences(Settings.DEFAULTS).stream()
                .filter(Setting.STANDING_LIMIT::equals)
                .toList()));
        source.game(Side.A)
                .ifPresent(game ->
                        game.tickRate().ifPresent(rate -> flags.addAll(List.of("--tick-rate", Decimals.plain(rate)))));
        if (draft.engine() != draft.whole(Side.A).measured().madeWith().engine()) {
            flags.addAll(List.of("--engine", Domain.Choice.word(draft.engine())));
        }
        return flags;
    }

    private String run() {
        return ReproCommand.line(
                Stream.concat(Stream.of("run", SETUP), ReproCommand.flags(excerpt.selection()).stream())
                        .toList());
    }

    public synchronized byte[] chartsPng() {
        try {
            return ReportCharts.png(scene);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }

    /** It takes seconds to draw, so the preview's is kept for the zip. */
    public synchronized byte[] animation(Progress progress) {
        try {
            animation = animation == null ? new ReportAnimation(scene).gif(progress) : animation;
            return animation;
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }

    public AtomicFileWriter.Content zip(ReporterNotes reporterNotes, Progress progress) {
        return out -> {
            Map<String, AtomicFileWriter.Content> entries = new LinkedHashMap<>();
            entries.put(TEXT, AtomicFileWriter.text(markdown(reporterNotes)));
            entries.put(CHARTS, stream -> stream.write(chartsPng()));
            entries.put(ANIMATION, stream -> stream.write(animation(progress)));
            for (Side side : draft.sides()) {
                String file = fileOf(side, draft.isComparison());
                entries.put(
                        file, RecordingWriter.csv(findings.excerpt(side).measured(), commandIn(file), Progress.NONE));
            }
            entries.put(SETUP, AtomicFileWriter.text(setupToml()));
            entries.put(
                    ReportDetails.FILE,
                    stream -> stream.write(new JsonMapper().writeValueAsBytes(details(reporterNotes))));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            long largestEntry = 0;
            try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                for (Map.Entry<String, AtomicFileWriter.Content> entry : entries.entrySet()) {
                    ZipEntry header = new ZipEntry(entry.getKey());
                    header.setTimeLocal(NO_DATE);
                    zip.putNextEntry(header);
                    entry.getValue().writeTo(zip);
                    zip.closeEntry();
                    largestEntry = Math.max(largestEntry, header.getSize());
                }
            }
            if (bytes.size() >= MOST_BYTES || largestEntry > ReportReader.MOST_RECORDING_BYTES) {
                throw new UserError(
                        "The report would be too large to attach and open. Select a shorter range or fewer actors, or use a shorter capture.");
            }
            bytes.writeTo(out);
        };
    }

    private ReportDetails details(ReporterNotes own) {
        Map<String, List<String>> notices = new LinkedHashMap<>();
        draft.sides()
                .forEach(side -> notices.put(
                        fileOf(side, draft.isComparison()), source.side(side).notices()));
        Cause cause = subject().cause();
        return new ReportDetails(
                new ReporterNotes(
                        own.title().isBlank() ? suggestedTitle() : own.title().strip(),
                        own.build().strip(),
                        own.description().strip()),
                cause == null || draft.isComparison() ? "" : cause.id(),
                notices);
    }

    private String commandIn(String file) {
        return source instanceof SimulatedSource simulation
                ? ReproCommand.run(shareable(simulation), Side.A, excerpt.selection())
                : "check " + file;
    }

    private static Setup shareable(SimulatedSource simulation) {
        Setup setup = simulation.setup();
        FrameTimeCapture capture = setup.capture();
        return setup.withOrigin(new ScenarioOrigin(SETUP, setup.a()))
                .withCapture(capture == null ? null : new FrameTimeCapture("capture.csv", capture.frameNanos()));
    }

    private String setupToml() {
        InitialView view = excerpt.view(draft.view());
        if (source instanceof RecordingPair pair) {
            return SetupWriter.toml(new ComparisonSetup(
                    pair.settings(Side.A).get(Setting.STANDING_LIMIT),
                    pair.a().tickRate(),
                    pair.b().tickRate(),
                    pair.offsetNanos(Side.B) / 1e9,
                    view));
        }
        if (source instanceof GameRecording game) {
            return SetupWriter.toml(game.setup("", view));
        }
        return SetupWriter.toml(shareable((SimulatedSource) source), view);
    }
}
