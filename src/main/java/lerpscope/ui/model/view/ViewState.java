package lerpscope.ui.model.view;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.ChartKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import lerpscope.ui.model.document.OpenDocument;

/** Which view is up, which fold of the left panel is open, and which charts are stacked. */
public final class ViewState {
    private static final String HITSTOP_PANEL = "hitstop";
    private static final Map<String, ChartKind> CHART_OF_PANEL =
            Map.of("teleport", ChartKind.TICK_DISTANCE, "camera", ChartKind.SCREEN_STRIDE);

    public final ObjectProperty<WindowMode> mode = new SimpleObjectProperty<>(WindowMode.MEASURE);

    /** The unfolded side panel, or empty. */
    public final StringProperty panel = new SimpleStringProperty("");

    /** The finding whose card is unfolded; empty for the first. */
    public final ObjectProperty<Optional<Cause>> finding = new SimpleObjectProperty<>(Optional.empty());

    /** Never empty, not even for a moment. */
    public final ObservableSet<ChartKind> charts =
            FXCollections.observableSet(EnumSet.of(ChartKind.ALPHA, ChartKind.STRIDE));

    private final OpenDocument document;
    private boolean unfoldedByFeel;

    public ViewState(OpenDocument document) {
        this.document = document;
        mode.addListener((property, was, is) -> {
            document.stopPlaying();
            unfoldFor(is);
        });
        panel.addListener((property, closed, opened) -> {
            unfoldedByFeel = false;
            Optional.ofNullable(CHART_OF_PANEL.get(closed)).ifPresent(this::removeChart);
            Optional.ofNullable(CHART_OF_PANEL.get(opened)).ifPresent(charts::add);
        });
    }

    /** For a document that has just been opened. The stride chart stands in for any chart that it has no data for. */
    public void startFrom(InitialView view, ActorCharts available) {
        for (ChartKind kind : List.copyOf(charts)) {
            if (!available.has(kind)) {
                charts.add(ChartKind.STRIDE);
                removeChart(kind);
            }
        }
        finding.set(Optional.empty());
        if (view.inFeel()) {
            mode.set(WindowMode.FEEL);
        }
        panel.set(view.panel().isEmpty() && mode.get() == WindowMode.FEEL ? HITSTOP_PANEL : view.panel());
    }

    private void removeChart(ChartKind kind) {
        if (charts.equals(Set.of(kind))) {
            charts.add(ChartKind.STRIDE);
        }
        if (charts.size() > 1) {
            charts.remove(kind);
        }
    }

    /** Feel opens with the hitstop unfolded where nothing else is, and folds it again on the way back to Measure. */
    private void unfoldFor(WindowMode entered) {
        if (!entered.offers(panel.get()) || (entered == WindowMode.MEASURE && unfoldedByFeel)) {
            panel.set("");
        }
        if (entered == WindowMode.FEEL
                && panel.get().isEmpty()
                && document.source().getValue().takes(Side.B, Setting.HITSTOP_MS)) {
            panel.set(HITSTOP_PANEL);
            unfoldedByFeel = true;
        }
    }
}
