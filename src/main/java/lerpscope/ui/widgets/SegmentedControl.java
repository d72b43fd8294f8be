package lerpscope.ui.widgets;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** A row of choices, of which the chosen one is lit. None is lit for a value that the row does not offer. */
public final class SegmentedControl<T> extends SegmentedButton {
    private final Map<T, ToggleButton> buttons = new LinkedHashMap<>();
    private Optional<T> chosen = Optional.empty();

    public SegmentedControl(
            String id, List<T> values, Function<T, String> label, Function<T, String> help, Consumer<T> choose) {
        setId(id);
        setToggleGroup(null);
        setFocusTraversable(false);
        setMaxWidth(Double.MAX_VALUE);
        for (T value : values) {
            ToggleButton button =
                    Widgets.explained(Widgets.growing(new ToggleButton(label.apply(value))), help.apply(value));
            button.setId(id + "-" + label.apply(value).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"));
            button.setOnAction(event -> {
                choose.accept(value);
                light();
            });
            buttons.put(value, button);
            getButtons().add(button);
        }
    }

    public void show(T value) {
        showAny(Optional.of(value));
    }

    public void showAny(Optional<T> value) {
        chosen = value;
        light();
    }

    public ToggleButton button(T value) {
        return requireNonNull(buttons.get(value));
    }

    private void light() {
        buttons.forEach((value, button) ->
                button.setSelected(chosen.filter(value::equals).isPresent()));
    }
}
