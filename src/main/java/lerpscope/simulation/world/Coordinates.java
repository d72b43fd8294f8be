package lerpscope.simulation.world;

import lerpscope.recording.Precision;
import lerpscope.recording.Vec;
import lerpscope.settings.PositionType;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** Turns a place in the scenario into the position that the game holds. */
record Coordinates(Vec origin, PositionType type) {
    static Coordinates of(Settings settings) {
        double offset = settings.get(Setting.WORLD_OFFSET);
        return new Coordinates(new Vec(offset, offset), settings.get(Setting.POSITION_TYPE));
    }

    Vec stored(Vec place) {
        Vec position = origin.plus(place);
        return Precision.SIMULATED.round(type == PositionType.FLOAT ? position.inFloats() : position);
    }
}
