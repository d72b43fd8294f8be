package lerpscope.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.SideCache;
import lerpscope.document.Source;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.report.ReporterNotes;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import lerpscope.setup.Setup;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.document.AssessmentUpdater;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.document.SnapshotUpdater;
import lerpscope.ui.model.findings.FindingsInView;
import lerpscope.ui.model.follow.FollowedFiles;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.scene.Lengths;
import lerpscope.ui.model.scene.SceneEditor;
import lerpscope.ui.model.view.AdviceEngine;
import lerpscope.ui.model.view.CloseUpFraming;
import lerpscope.ui.model.view.FeelFraming;
import lerpscope.ui.model.view.ScreenFraming;
import lerpscope.ui.model.view.ViewFraming;
import lerpscope.ui.model.view.ViewState;
import lerpscope.ui.model.view.WindowMode;

/**
 * The state of one window, in parts that each have one job. Controls change the document; its snapshot and then its
 * measures follow. What nearly every panel needs has a shortcut here.
 */
public final class Workbench {
    public final Messages messages = new Messages();
    public final ReportRequests reports = new ReportRequests();
    public final OpenDocument document;
    public final SnapshotUpdater drawing;
    public final AssessmentUpdater assessmentUpdater;
    public final Playback playback;
    public final ViewState view;
    public final ViewFraming framing;
    public final ScreenFraming screen;
    public final FeelFraming feel;
    public final CloseUpFraming closeUp;
    public final FindingsInView findings;
    public final HitMarks hitMarks;
    public final AdviceEngine adviceEngine;
    public final Lengths lengths;
    public final SceneEditor scene;
    public final FollowedFiles following;

    public final Background background;

    /** The cache is the one that made the first snapshot, and is this workbench's from now on. */
    public Workbench(ComparisonSnapshot first, SideCache cache, Executor uiThread) {
        background = new Background(uiThread);
        document = new OpenDocument(first.source(), messages);
        playback = new Playback(first.timelines());
        assessmentUpdater = new AssessmentUpdater(background, messages);
        drawing = new SnapshotUpdater(first, cache, document, playback, assessmentUpdater, messages, background);
        view = new ViewState(document);
        adviceEngine = new AdviceEngine(drawing.snapshot());
        lengths = new Lengths(document, messages);
        scene = new SceneEditor(document, drawing, lengths, messages);
        framing = new ViewFraming(drawing.snapshot(), playback);
        screen = new ScreenFraming(drawing, playback, framing, view.charts, messages);
        feel = new FeelFraming(document, drawing.snapshot(), playback, framing, scene);
        closeUp = new CloseUpFraming(drawing.snapshot(), framing.plane);
        findings = new FindingsInView(drawing.snapshot(), assessmentUpdater, view, feel);
        hitMarks = new HitMarks(document, drawing.snapshot(), playback, view, messages);
        following = new FollowedFiles(document, drawing, playback, framing, messages, background);
        drawing.onSelect(actor -> {
            scene.follow(actor);
            framing.follow.set(true);
            feel.follow(actor);
            closeUp.lookAtTheActor();
        });
        assessmentUpdater
                .results()
                .addListener((property, was, is) -> is.values().forEach(following::learn));
    }

    /** What the controls show. The snapshot may still be of the source before. */
    public ObservableValue<Source> source() {
        return document.source();
    }

    public ObservableValue<ComparisonSnapshot> snapshot() {
        return drawing.snapshot();
    }

    public Settings settings(Side side) {
        return document.settings(side);
    }

    public Optional<Setup> setup() {
        return document.setup();
    }

    public void select(String actor) {
        drawing.select(actor);
    }

    public void tell(String text) {
        messages.tell(text);
    }

    public void fail(String reason) {
        messages.fail(reason);
    }

    /** Replaces the document, and starts again from a view once it is drawn. If that fails, the old one comes back. */
    public void open(Source opened, InitialView initial, Runnable then) {
        document.stopPlaying();
        // A game's recording is opened for its findings, which are in Measure.
        if (view.mode.get() == WindowMode.SWEEP || !opened.isSimulated()) {
            view.mode.set(WindowMode.MEASURE);
        }
        drawing.open(opened, initial, () -> {
            reports.opened.set(ReporterNotes.NOBODY);

            show(initial);
            then.run();
        });
    }

    /** Puts the playhead, the zoom and the panels where a set-up or a report has them. */
    public void show(InitialView initial) {
        ActorCharts charts = snapshot().getValue().charts();
        document.editUsualSide();
        scene.follow(charts.actorName());
        playback.rewind(initial.chartSeconds());
        List<Double> range = initial.rangeSeconds();
        if (!range.isEmpty()) {
            playback.select(new TimeSpan(range.get(0), range.get(1)));
        }
        playback.seek(initial.playheadSeconds());
        framing.startOver();
        feel.reset();
        if (initial.unitsAcross() > 0) {
            framing.closeIn(initial.unitsAcross());
        }
        closeUp.lookAtTheActor();
        closeUp.shown.set(initial.closeUp());
        feel.large.set(Optional.empty());
        view.startFrom(initial, charts);
    }

    /** What {@link #show} needs to bring this view back. */
    public InitialView viewToSave() {
        return new InitialView(
                snapshot().getValue().charts().actorName(),
                view.panel.get(),
                Math.rint(playback.seconds() * 1e6) / 1e6,
                playback.selection
                        .get()
                        .map(range -> List.of(range.from(), range.to()))
                        .orElse(List.of()),
                framing.zoomedUnitsAcross(),
                Math.rint(playback.visible.get().length() * 1000) / 1000,
                view.mode.get() == WindowMode.FEEL,
                closeUp.shown.get());
    }

    public void close() {
        following.close();
        background.close();
    }
}
