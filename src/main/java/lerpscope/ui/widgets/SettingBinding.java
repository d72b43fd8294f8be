package lerpscope.ui.widgets;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import lerpscope.document.source.SideCaptions;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import org.controlsfx.control.ToggleSwitch;

/** One setting of one side, and the controls that can set it. Each shows the source's value and nothing of its own. */
public final class SettingBinding<T> {
    private final Workbench bench;
    private final Setting<T> setting;
    private final ObservableValue<Side> side;
    private final String id;
    private final String spokenName;

    private SettingBinding(Workbench bench, Setting<T> setting, ObservableValue<Side> side, String suffix) {
        this.bench = bench;
        this.setting = setting;
        this.side = side;
        id = setting.name() + suffix;
        spokenName = setting.label() + (suffix.isEmpty() ? "" : " in " + side.getValue());
    }

    /** For a setting that A and B share, or one that follows the "Edit A, Edit B" switch. */
    public static <T> SettingBinding<T> of(Workbench bench, Setting<T> setting) {
        return new SettingBinding<>(bench, setting, bench.document.editedSide, "");
    }

    public static <T> SettingBinding<T> of(Workbench bench, Setting<T> setting, Side side) {
        return new SettingBinding<>(bench, setting, new SimpleObjectProperty<>(side), "-" + Domain.Choice.word(side));
    }

    private T get() {
        return bench.settings(side.getValue()).get(setting);
    }

    private String text(T value) {
        return SideCaptions.label(setting.domain().write(value));
    }

    /** Setting something for B alone brings B on screen. */
    private void edit(UnaryOperator<Settings> change) {
        if (side.getValue() == Side.B && !setting.shared()) {
            bench.document.compare.set(true);
        }
        bench.document.change(side.getValue(), change);
    }

    private void set(T value) {
        edit(settings -> settings.with(setting, value));
    }

    private <C extends Control> C bound(C control, String idSuffix, Runnable refresh) {
        control.setId(id + idSuffix);
        control.setAccessibleText(spokenName);
        Widgets.watch(
                () -> {
                    control.setDisable(!bench.source().getValue().takes(side.getValue(), setting));
                    refresh.run();
                },
                bench.source(),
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

    /** Takes its text on Enter or on losing the focus. A wrong value gets a message, and the old one comes back. */
    public TextField field() {
        TextField field = Widgets.explained(Widgets.styled(new TextField(), "number"), setting.help());
        // Esc returns to the formatter's value, and does nothing to a field without one.
        TextFormatter<String> accepted = new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, "");
        field.setTextFormatter(accepted);
        Runnable showValue = () -> {
            accepted.setValue(setting.domain().write(get()));
            field.setText(accepted.getValue());
        };
        Runnable commit = () -> {
            if (!field.getText().equals(setting.domain().write(get()))) {
                String typed = field.getText().replaceFirst("^(\\d+),(\\d{1,2})$", "$1.$2");
                edit(settings -> settings.with(setting, setting.domain().parse(setting.label(), typed)));
                showValue.run();
            }
        };
        field.setOnAction(event -> {
            bench.messages.dismiss();
            commit.run();
            // After a mistake the next keys are meant for the field, and must not flip switches.
            if (bench.messages.current().getValue().failure()) {
                field.selectAll();
            } else {
                field.getScene().getRoot().requestFocus();
            }
        });
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit.run();
            }
        });
        return bound(field, "-field", showValue);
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
