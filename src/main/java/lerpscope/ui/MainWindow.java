package lerpscope.ui;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.recording.Track;
import lerpscope.report.ReporterNotes;
import lerpscope.settings.Side;
import lerpscope.ui.bars.StatusLine;
import lerpscope.ui.bars.TopBar;
import lerpscope.ui.bars.TransportBar;
import lerpscope.ui.controls.ControlPanel;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.demo.GuidedTour;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.files.Exports;
import lerpscope.ui.model.files.FileJobs;
import lerpscope.ui.model.files.Prompts;
import lerpscope.ui.model.lanes.Lanes;
import lerpscope.ui.model.preferences.UserPreferences;
import lerpscope.ui.model.tuning.PlaySession;
import lerpscope.ui.model.tuning.SweepUpdater;
import lerpscope.ui.model.view.PanelLayout;
import lerpscope.ui.model.view.ScreenFraming;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.stage.MeasurePane;
import lerpscope.ui.stage.StagePane;
import lerpscope.ui.widgets.EastAsianFont;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;

/** Puts the panels together around one workbench. */
public final class MainWindow {
    public final Workbench bench;
    public final Documents documents;
    public final FileJobs jobs;
    public final FrameLoop loop;
    public final SweepUpdater sweepUpdater;
    public final Lanes lanes;

    /** Shows the window, playing. */
    public MainWindow(Stage stage, InitialScene first, Prompts prompts, UserPreferences preferences) {
        bench = new Workbench(first.snapshot(), first.cache(), Platform::runLater);
        jobs = new FileJobs(bench.background, bench.messages);
        Exports exports = new Exports(bench, jobs, prompts);
        documents = new Documents(bench, jobs, prompts, preferences, exports);
        PlaySession play = new PlaySession(bench);
        sweepUpdater = new SweepUpdater(bench);
        loop = new FrameLoop(bench.playback, play, stage);
        Widgets.watch(
                () -> loop.waitForNewSnapshot(bench.drawing.busy().getValue() && !bench.document.isPlayingByHand()),
                bench.drawing.busy());
        bench.show(first.view());

        lanes = new Lanes(bench);
        ScreenFraming screen = bench.screen;
        PanelLayout layout = new PanelLayout(preferences);
        bench.reports.opened.addListener((property, was, is) -> {
            if (!is.equals(ReporterNotes.NOBODY)) {
                layout.unfoldLeft();
            }
        });
        layout.foldToSuit(
                bench.snapshot().map(ComparisonSnapshot::source), bench.view.mode, WindowSize.isScreenSmall());
        MeasurePane measure = new MeasurePane(bench, documents, loop, lanes, screen, layout);
        StagePane middle = new StagePane(bench, documents, loop, measure, sweepUpdater, play, layout);
        Actions actions = new Actions(
                bench.document,
                bench.playback,
                bench.messages,
                documents,
                new ExportActions(stage, bench, jobs, exports, middle::chartsImage),
                stage,
                Stream.of(
                                MeasureActions.moving(bench, lanes, stage),
                                ViewActions.of(bench, documents, play, screen),
                                MeasureActions.looking(bench, screen, layout, measure))
                        .flatMap(List::stream)
                        .toList());
        // The parts are added in the order in which Tab goes through them.
        BorderPane root = new BorderPane();
        root.setTop(new TopBar(bench, documents, loop.pacer, actions::get));
        root.setLeft(new FoldingPanel(
                HPos.LEFT,
                new ControlPanel(bench, documents, layout.allSettingsShown, footer(actions)),
                layout.leftShown,
                layout.leftWidth,
                root));
        root.setCenter(middle);
        RightPanel right = new RightPanel(bench, loop, layout);
        root.setRight(new FoldingPanel(HPos.RIGHT, right, layout.rightShown, layout.rightWidth, root));
        root.setBottom(new VBox(
                new TransportBar(bench.snapshot(), bench.playback, bench.messages, loop, actions::get),
                new StatusLine(bench, loop.judder, jobs, documents.games, sweepUpdater)));
        acceptDrops(root);
        Widgets.watch(
                () -> EastAsianFont.useIfNeeded(
                        root,
                        Stream.concat(
                                Stream.of(bench.source().getValue().name()),
                                bench.snapshot().getValue().recording(Side.A).tracks().stream()
                                        .map(Track::name))),
                bench.snapshot());

        Scene scene = WindowSize.scene(root, stage, preferences);

        stage.setScene(scene);
        stage.getIcons().add(new Image(Theme.resource("icon.png"), true));
        KeyBindings.install(stage, bench.document, bench.view, bench.messages, play, actions);
        EditGestures.install(scene, bench.document.edits);
        TypingGuard.install(stage, bench.document, bench.messages);
        stage.titleProperty().bind(documents.saving.title().map(title -> title + " – Lerpscope"));
        stage.setOnCloseRequest(request -> {
            request.consume();
            actions.get("quit").runIfEnabled();
        });
        stage.setOnHidden(hidden -> close());
        stage.show();
        root.requestFocus();
        bench.playback.playing.set(true);
        GuidedTour.followSwitches(bench.snapshot(), bench.playback);
        GuidedTour.stepOf(bench.source().getValue()).ifPresent(step -> step.loopIn(bench.playback));

        bench.drawing.assess();
    }

    private Node[] footer(Actions actions) {
        Node ofFeel = Widgets.growing(actions.get("hand-over").button("Hand over…"));
        Node ofOthers = Widgets.growing(Widgets.row(
                Widgets.growing(actions.get("copy-values").button("Copy values")),
                Widgets.growing(actions.get("reset").button("Reset"))));
        Widgets.watch(
                () -> {
                    Widgets.show(ofFeel, bench.view.mode.get() == WindowMode.FEEL);
                    Widgets.show(ofOthers, bench.view.mode.get() != WindowMode.FEEL);
                },
                bench.view.mode);
        return new Node[] {ofFeel, ofOthers};
    }

    private void acceptDrops(Node root) {
        root.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(drop -> {
            List<File> files = drop.getDragboard().getFiles();
            drop.setDropCompleted(!files.isEmpty());
            // A dialog cannot open while the drop is still being handled.
            Platform.runLater(
                    () -> documents.openDropped(files.stream().map(File::toPath).toList()));
        });
    }

    private void close() {
        loop.close();

        bench.close();
    }
}
