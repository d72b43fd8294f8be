package lerpscope.ui.widgets;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import lerpscope.document.SideCaptions;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.messages.Messages;
import org.controlsfx.control.ToggleSwitch;

/** One setting of one side, and the controls that can set it. Each shows the source's value and nothing of its own. */
public final class SettingBinding<T> {
    private final OpenDocument document;
    private final Messages messages;
    private final Setting<T> setting;
    private final ObservableValue<Side> side;
    private final String id;
    private final String spokenName;

    private SettingBinding(
            OpenDocument document, Messages messages, Setting<T> setting, ObservableValue<Side> side, String suffix) {
        this.document = document;
        this.messages = messages;
        this.setting = setting;
        this.side = side;
        id = setting.name() + suffix;
        spokenName = setting.label() + (suffix.isEmpty() ? "" : " in " + side.getValue());
    }

    /** For a setting that A and B share, or one that follows the "Edit A, Edit B" switch. */
    public static <T> SettingBinding<T> of(OpenDocument document, Messages messages, Setting<T> setting) {
        return new SettingBinding<>(document, messages, setting, document.editedSide, "");
    }

    public static <T> SettingBinding<T> of(OpenDocument document, Messages messages, Setting<T> setting, Side side) {
        return new SettingBinding<>(
                document, messages, setting, new SimpleObjectProperty<>(side), "-" + Domain.Choice.word(side));
    }

    private T get() {
        return document.settings(side.getValue()).get(setting);
    }

    private String text(T value) {
        return SideCaptions.label(setting.domain().write(value));
    }

    /** Setting something for B alone brings B on screen. */
    private void set(T value) {
        if (!setting.shared()) {
            document.bringOnScreen(side.getValue());
        }
        document.set(side.getValue(), setting, value);
    }

    private <C extends Control> C bound(C control, String idSuffix, Runnable refresh) {
        control.setId(id + idSuffix);
        control.setAccessibleText(spokenName);
        Widgets.watch(
                () -> {
                    control.setDisable(!document.source().getValue().takes(side.getValue(), setting));
                    refresh.run();
                },
                document.source(),
                side);
        return control;
    }

    public SegmentedControl<T> segments(List<T> values) {
        SegmentedControl<T> segments =
                new SegmentedControl<>(id, values, this::text, value -> setting.help(), this::set);
        return bound(segments, "", () -> segments.show(get()));
    }

    public MenuButton menu(List<T> values) {
        MenuButton menu = Widgets.explained(Widgets.styled(new MenuButton(), "choice"), setting.help());
        for (T value : values) {
            MenuItem item = new MenuItem(text(value));
            item.setId(id + "-" + setting.domain().write(value));
            item.setOnAction(event -> set(value));
            menu.getItems().add(item);
        }
        return bound(menu, "", () -> menu.setText(text(get())));
    }

    public EntryField field() {
        EntryField field = new EntryField(id, () -> setting.domain().write(get()), this::enter);
        return bound(Widgets.explained(Widgets.styled(field, "number"), setting.help()), "-field", field::refresh);
    }

    private boolean enter(String typed) {
        messages.dismissFailure();
        return messages.attempt(() -> set(setting.domain().parse(setting.label(), Decimals.withDecimalDot(typed))));
    }

    public static Slider slider(SettingBinding<Double> binding) {
        Domain.Range range = (Domain.Range) binding.setting.domain();
        Slider slider = Widgets.explained(
                Widgets.growing(new Slider(range.min(), range.max(), binding.get())), binding.setting.help());
        slider.setBlockIncrement(1);
        slider.setPrefWidth(60);
        slider.valueProperty().addListener((property, was, is) -> {
            if (is.doubleValue() != binding.get()) {
                binding.set(Math.rint(is.doubleValue()));
            }
        });
        return binding.bound(slider, "-slider", () -> slider.setValue(binding.get()));
    }

    public static ToggleSwitch toggle(SettingBinding<Boolean> binding) {
        ToggleSwitch toggle = Widgets.explained(new ToggleSwitch(), binding.setting.help());
        toggle.setSelected(binding.get());
        toggle.selectedProperty().addListener((property, was, is) -> {
            if (!is.equals(binding.get())) {
                binding.set(is);
            }
        });
        return binding.bound(toggle, "", () -> toggle.setSelected(binding.get()));
    }
}
