package lerpscope.paint.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RasterTest {
    @Test
    void aDotIsTheDiscThatJava2dDrawsWhereverItIsCutOff() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            double scale = 1 + random.nextInt(3) / 2.0;
            double x = random.nextDouble(-20, 60);
            double y = random.nextDouble(-20, 60);
            double radius = random.nextDouble(2, 30);
            int colour = random.nextBoolean() ? 0xFFFFFFFF : 0x80FFFFFF;
            Raster direct = clipped(scale);
            Raster java2d = clipped(scale);
            direct.disc(x, y, radius, colour);
            java2d.fill(Shapes.circle(x, y, radius), colour);
            int worst = IntStream.range(0, direct.pixels().length)
                    .map(index -> Math.abs((direct.pixels()[index] & 255) - (java2d.pixels()[index] & 255)))
                    .max()
                    .orElseThrow();
            // The two shade an edge a little differently.
            assertThat(worst).as("trial %d", trial).isLessThan(48);
        }
    }

    private static Raster clipped(double scale) {
        Raster raster = new Raster(40, 40, scale);
        raster.fill(raster.bounds(), 0xFF000000);
        raster.clip(raster.bounds().inset(3));
        return raster;
    }
}
