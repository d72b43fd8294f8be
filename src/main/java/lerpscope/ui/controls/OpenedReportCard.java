package lerpscope.ui.controls;

import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import lerpscope.report.ReporterNotes;
import lerpscope.ui.model.ReportRequests;
import lerpscope.ui.widgets.EastAsianFont;
import lerpscope.ui.widgets.Widgets;

/** The title, build and description of a report that has been opened. */
final class OpenedReportCard extends VBox {
    /** A longer text scrolls, so that the controls stay in sight. */
    private static final double MOST_HEIGHT = 190;

    OpenedReportCard(ReportRequests reports) {
        super(6);
        getStyleClass().add("section");
        Label title = Widgets.named("opened-title", Widgets.paragraph("", "card-title"));
        Label build = Widgets.named("opened-build", Widgets.paragraph("", "muted", "small"));
        Label description = Widgets.named("opened-description", Widgets.paragraph("", "small"));
        VBox words = new VBox(4, title, build, description);
        ScrollPane scroller = Widgets.scrolling(words);
        scroller.prefViewportHeightProperty().bind(Bindings.min(words.heightProperty(), MOST_HEIGHT));
        getChildren().addAll(Widgets.label("BUG REPORT", "heading"), scroller);
        Widgets.watch(
                () -> {
                    ReporterNotes notes = reports.opened.get();
                    Widgets.show(this, !notes.equals(ReporterNotes.NOBODY));
                    title.setText(notes.title());
                    build.setText("Build " + notes.build());
                    Widgets.show(build, !notes.build().isEmpty());
                    description.setText(notes.description());
                    Widgets.show(description, !notes.description().isEmpty());
                    EastAsianFont.useIfNeeded(this, Stream.of(notes.title(), notes.build(), notes.description()));
                },
                reports.opened);
    }
}
