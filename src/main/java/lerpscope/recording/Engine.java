package lerpscope.recording;

/** The engines whose own terms a fix can be given in. {@link #PLAIN} stands for every other. */
public enum Engine {
    GODOT("Godot"),
    UNITY("Unity"),
    UNREAL("Unreal"),
    BEVY("Bevy"),
    PHASER("Phaser"),
    THREE("three.js"),
    PIXI("PixiJS"),
    EXCALIBUR("Excalibur"),
    LIBGDX("libGDX"),
    PLAIN("plain code");

    private final String title;

    Engine(String title) {
        this.title = title;
    }

    /** As it is written within a sentence. */
    public String title() {
        return title;
    }
}
