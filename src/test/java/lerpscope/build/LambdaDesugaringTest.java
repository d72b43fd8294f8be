package lerpscope.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lerpscope.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LambdaDesugaringTest {
    @Test
    void everyFormOfLambdaGivesWhatJavasOwnDoes(@TempDir Path folder) throws Exception {
        Path copies = Files.createDirectories(folder.resolve("lerpscope/build"));
        try (DirectoryStream<Path> compiled =
                Files.newDirectoryStream(folderOf(LambdaForms.class).resolve("lerpscope/build"), "LambdaForms*")) {
            for (Path file : compiled) {
                Files.copy(file, copies.resolve(file.getFileName()));
            }
        }

        LambdaDesugaring.main(new String[] {folder.toString()});

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            Class<?> rewritten = loader.loadClass(LambdaForms.class.getName());
            assertEquals(
                    new LambdaForms().get(),
                    ((Supplier<?>) rewritten.getConstructor().newInstance()).get());
            assertTrue(LambdaForms.capturingNothing().getClass().isHidden());
            assertFalse(rewritten
                    .getMethod("capturingNothing")
                    .invoke(null)
                    .getClass()
                    .isHidden());
        }
    }

    /** Some lambdas run only on a path that no test takes, and Java checks a class when it is first used. */
    @Test
    void everyLambdaClassOfTheProductIsValid() throws Exception {
        Path product = folderOf(Main.class);
        List<String> names;
        try (Stream<Path> files = Files.walk(product)) {
            names = files.map(file -> product.relativize(file).toString())
                    .filter(path -> path.contains("$$Lambda"))
                    .map(path -> path.replace(".class", "").replaceAll("[/\\\\]", "."))
                    .toList();
        }
        assertFalse(names.isEmpty(), "The tests must run on the classes that are shipped.");
        for (String name : names) {
            Class<?> lambda = Class.forName(name);
            assertEquals(
                    Class.forName(name.substring(0, name.indexOf('$')), false, lambda.getClassLoader()),
                    lambda.getNestHost());
        }
    }

    private static Path folderOf(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
