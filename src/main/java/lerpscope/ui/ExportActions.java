package lerpscope.ui;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Window;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.io.engines.run.Recorder;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.Engine;
import lerpscope.report.Report;
import lerpscope.report.ReportDraft;
import lerpscope.report.ReportSubject;
import lerpscope.report.ReporterNotes;
import lerpscope.report.handover.HandOver;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import lerpscope.ui.dialogs.ExportDialog;
import lerpscope.ui.dialogs.HandOverDialog;
import lerpscope.ui.dialogs.ReportDialog;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Exports;
import lerpscope.ui.model.files.FileJobs;
import lerpscope.ui.model.files.ReportPreview;
import lerpscope.ui.model.files.SettingsText;
import lerpscope.ui.model.tuning.HitInFocus;
import lerpscope.ui.widgets.Copying;
import org.jspecify.annotations.Nullable;

/** The ways in which work leaves the window: files and the clipboard. */
final class ExportActions {
    private final Window owner;
    private final Workbench bench;
    private final FileJobs jobs;
    private final Exports exports;
    private final Supplier<Image> chartsImage;

    ExportActions(Window owner, Workbench bench, FileJobs jobs, Exports exports, Supplier<Image> chartsImage) {
        this.owner = owner;
        this.bench = bench;
        this.jobs = jobs;
        this.exports = exports;
        this.chartsImage = chartsImage;
        bench.reports.answerWith(this::reportOn);
    }

    void exportCsv() {
        whenAllIsDrawn(
                () -> Platform.runLater(() -> ExportDialog.show(owner, bench.snapshot(), bench.playback, exports)));
    }

    private void whenAllIsDrawn(Runnable action) {
        bench.following.withWholeRuns(() -> bench.drawing.whenDrawn(action));
    }

    void report() {
        reportOn(null);
    }

    private void reportOn(@Nullable Cause cause) {
        withReport(
                cause,
                (draft, report) -> Map.entry(draft, ReportPreview.Made.of(report)),
                first -> new ReportDialog(
                                new ReportPreview(bench.background, first.getKey(), first.getValue()),
                                bench.reports.opened.get())
                        .show(owner, exports, this::copySummary));
    }

    void copySummary() {
        ReporterNotes notes = bench.reports.opened.get();
        withReport(null, (draft, report) -> report.markdown(notes), this::copySummary);
    }

    private void copySummary(String markdown) {
        Copying.text(bench.messages, "the summary", markdown);
    }

    /** It is about the selected actor, unless a cause is asked for that this actor does not show. */
    private <T> void withReport(@Nullable Cause cause, BiFunction<ReportDraft, Report, T> work, Consumer<T> done) {
        whenAllIsDrawn(() -> {
            ComparisonSnapshot snapshot = bench.snapshot().getValue();
            Selection selection = bench.playback.selectionOfAllActors();
            InitialView view = bench.viewToSave();
            Engine engine = bench.adviceEngine.value().getValue();
            jobs.run(
                    "Making the report",
                    progress -> {
                        ReportDraft draft = new ReportDraft(snapshot, selection, view, engine);
                        // A range, judged by itself, can name a cause that the whole recording does not.
                        Cause named = cause != null && draft.causes().contains(cause) ? cause : null;
                        String actor = named == null || draft.names(named, view.actor()) ? view.actor() : "";
                        return work.apply(draft, draft.about(new ReportSubject(named, actor)));
                    },
                    done);
        });
    }

    /** Of what is being looped, or else of the hit in focus. A game's own drawing has no values to hand over. */
    void handOver() {
        bench.document.bringOnScreen(Side.B);
        bench.playback.playing.set(false);
        bench.drawing.whenDrawn(() -> Platform.runLater(() -> bench.messages.attempt(() -> {
            ComparisonSnapshot snapshot = bench.snapshot().getValue();
            Side first =
                    snapshot.source().isSimulated() ? bench.feel.large.get().orElse(Side.A) : Side.B;
            TimeSpan loop = HitInFocus.loop(bench.snapshot(), bench.playback, first);
            List<List<Side>> choices = snapshot.source().isSimulated()
                    ? List.of(List.of(Side.A), List.of(Side.B), List.of(Side.A, Side.B))
                    : List.of(List.of(Side.B));
            List<HandOver> handOvers = choices.stream()
                    .map(sides -> new HandOver(
                            snapshot, sides, loop, bench.lengths.unit().getValue()))
                    .toList();
            HandOverDialog.show(
                    owner,
                    bench.background.newJob(),
                    handOvers,
                    handOvers.get(choices.indexOf(List.of(first))),
                    exports::handOver);
        })));
    }

    void copyValues() {
        String text = SettingsText.text(
                bench.source().getValue(), bench.snapshot().getValue().sides());
        Copying.text(bench.messages, "the values", text);
    }

    void copyCharts() {
        Copying.image(bench.messages, "the charts", chartsImage.get());
    }

    void saveRecorder(Recorder engine) {
        exports.recorder(engine);
    }
}
