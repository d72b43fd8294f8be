package lerpscope.ui.dialogs;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.recording.Engine;
import lerpscope.report.Report;
import lerpscope.report.ReporterNotes;
import lerpscope.ui.inspect.AdvicePane;
import lerpscope.ui.model.files.Exports;
import lerpscope.ui.model.files.ReportPreview;
import lerpscope.ui.widgets.EastAsianFont;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;

/** Takes the reporter's own words and choice of subject, and shows the report as it will be. */
public final class ReportDialog {
    private static final double LEFT_WIDTH = 500;
    private static final double ANIMATION_HEIGHT = 220;
    private static final double PREVIEW_WIDTH = 600;
    private static final double PREVIEW_HEIGHT = 480;
    private static final double STALE_OPACITY = 0.4;

    private final ReportPreview preview;
    private final TextField title = field("report-title", new TextField(), "A title for the report.");
    private final TextField build = field("report-build", new TextField(), "The build of your game that shows it.");
    private final TextArea description = field(
            "report-description",
            new TextArea(),
            "What you saw, in your own words. Lists, #123, `code` and web addresses are kept.");
    private final GifView animation = Widgets.named("report-animation", new GifView());

    public ReportDialog(ReportPreview preview, ReporterNotes first) {
        this.preview = preview;
        title.setText(first.title());
        build.setText(first.build());
        description.setText(first.description());
        description.setWrapText(true);
        description.setPrefRowCount(4);
    }

    public void show(Window owner, Exports exports, Consumer<String> copy) {
        build.setPrefColumnCount(8);
        VBox.setVgrow(description, Priority.ALWAYS);
        VBox left = Widgets.column(
                Widgets.row(Widgets.growing(labelled("Title", title)), labelled("Build", build)),
                Widgets.label("Description"),
                description,
                subject(),
                animation());
        left.setMinWidth(LEFT_WIDTH);
        left.setPrefWidth(LEFT_WIDTH);
        ButtonType save = new ButtonType("Save zip…", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Theme.modelessDialog(owner, "Bug report", new HBox(14, left, pages(copy)), save);
        Node saveButton = Widgets.named("report-save", dialog.getDialogPane().lookupButton(save));
        saveButton.disableProperty().bind(preview.stale);
        // The dialog stays until the zip is written, so that a cancelled or failed save loses no words.
        saveButton.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            ReporterNotes own = notes();
            Report report = report();
            exports.write(
                    "Save the bug report",
                    exports.stem() + "-report.zip",
                    progress -> report.zip(own, progress),
                    file -> dialog.close());
        });
        dialog.setOnHidden(hidden -> {
            preview.close();
            animation.stop();
        });
        Platform.runLater(title::requestFocus);
        dialog.show();
    }

    private Report report() {
        return preview.made.get().report();
    }

    private ReporterNotes notes() {
        return new ReporterNotes(title.getText(), build.getText(), description.getText());
    }

    private Node subject() {
        Map<String, Cause> causes = new LinkedHashMap<>();
        preview.draft().causes().forEach(cause -> causes.put(cause.title(), cause));
        ComboBox<String> finding = choice(
                "report-finding",
                List.copyOf(causes.keySet()),
                "The finding that the report leads with.",
                chosen -> preview.chooseCause(requireNonNull(causes.get(chosen))));
        ComboBox<String> actor = choice(
                "report-actor",
                preview.draft().actors(),
                "The actor that the pictures follow; the worst come first.",
                preview::chooseActor);
        finding.setPromptText(causes.isEmpty() ? "None is named" : "None for this actor");
        finding.setDisable(causes.isEmpty());
        EastAsianFont.useIfNeeded(actor, preview.draft().actors().stream());
        Widgets.watch(
                () -> {
                    if (!preview.stale.get()) {
                        Cause cause = preview.subject().cause();
                        finding.setValue(cause == null ? null : cause.title());
                        actor.setValue(preview.subject().actor());
                    }
                },
                preview.stale);
        ComboBox<Engine> engine =
                AdvicePane.engineChoice("report-engine", preview.draft().engine());
        engine.valueProperty().addListener((property, was, is) -> preview.chooseEngine(is));
        return Widgets.row(
                labelled("Finding", finding),
                labelled("Actor in the pictures", actor),
                Widgets.rigid(labelled("Fix for", engine)));
    }

    private ComboBox<String> choice(String id, List<String> values, String help, Consumer<String> choose) {
        ComboBox<String> box =
                Widgets.explained(Widgets.named(id, new ComboBox<>(FXCollections.observableArrayList(values))), help);
        box.setAccessibleText(help);
        box.setPrefWidth(LEFT_WIDTH / 2 - 3);
        // The list would otherwise measure every one of a hundred thousand names.
        box.getProperties().put("comboBoxRowsToMeasureWidth", 50);
        box.valueProperty().addListener((property, was, is) -> {
            Cause cause = preview.subject().cause();
            boolean isShown =
                    is == null || is.equals(preview.subject().actor()) || (cause != null && is.equals(cause.title()));
            if (is != null && (preview.stale.get() || !isShown)) {
                choose.accept(is);
            }
        });
        return box;
    }

    private Node animation() {
        animation.setFitWidth(LEFT_WIDTH);
        animation.setFitHeight(ANIMATION_HEIGHT);
        animation.setAccessibleText("The animation that goes into the report");
        Label status = Widgets.named("report-status", Widgets.paragraph("", "small"));
        Widgets.watch(
                () -> preview.animation.get().ifPresentOrElse(animation::play, animation::stop), preview.animation);
        Widgets.watch(
                () -> {
                    boolean failed = !preview.failure.get().isEmpty();
                    status.setText(failed ? "✕ " + preview.failure.get() : "Drawing the animation…");
                    status.getStyleClass().setAll("label", "card", failed ? "fail-text" : "muted");
                    status.setVisible(failed || preview.animation.get().isEmpty());
                },
                preview.animation,
                preview.failure);
        StackPane pane = new StackPane(animation, status);
        pane.setMinHeight(ANIMATION_HEIGHT);
        pane.setPrefHeight(ANIMATION_HEIGHT);
        return pane;
    }

    private Node pages(Consumer<String> copy) {
        ObservableValue<Image> charts = preview.made.map(made -> new Image(new ByteArrayInputStream(made.chartsPng())));
        MarkdownView text = Widgets.named("report-preview", new MarkdownView());
        Widgets.watch(
                () -> {
                    String markdown = report().markdown(notes());
                    title.setPromptText(report().suggestedTitle());
                    text.show(markdown, charts.getValue());
                    EastAsianFont.useIfNeeded(text, Stream.of(markdown));
                    Stream.of(title, build, description)
                            .forEach(field -> EastAsianFont.useIfNeeded(field, Stream.of(field.getText())));
                },
                title.textProperty(),
                build.textProperty(),
                description.textProperty(),
                charts);
        ScrollPane scroller = Widgets.scrolling(text);
        scroller.setPrefSize(PREVIEW_WIDTH, PREVIEW_HEIGHT);
        scroller.opacityProperty().bind(preview.stale.map(stale -> stale ? STALE_OPACITY : 1));

        VBox.setVgrow(scroller, Priority.ALWAYS);
        Node copyButton = Widgets.button(
                "report-copy",
                "Copy the text",
                "Copies report.md, to paste into a tracker. Drop the two pictures from the zip in with it.",
                () -> copy.accept(report().markdown(notes())));
        return Widgets.growing(Widgets.column(
                Widgets.row(Widgets.label("As a tracker will show it", "muted"), Widgets.gap(), copyButton), scroller));
    }

    private static VBox labelled(String label, Node control) {
        return new VBox(4, Widgets.label(label), control);
    }

    private static <T extends TextInputControl> T field(String id, T field, String help) {
        field.setAccessibleText(help);
        return Widgets.explained(Widgets.named(id, field), help);
    }
}
