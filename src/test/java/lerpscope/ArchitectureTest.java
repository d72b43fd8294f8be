package lerpscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lerpscope.analysis.clock.ClockSegments;
import lerpscope.diagnosis.advice.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("lerpscope");

    private static final String ALL =
            "guard settings recording simulation presentation analysis setup diagnosis replay io paint document report ui cli";

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "lerpscope." + name + "..").toArray(String[]::new);
    }

    private static Stream<String> words(String text) {
        return Pattern.compile(" ").splitAsStream(text);
    }

    @ParameterizedTest
    @CsvSource({
        "guard, guard",
        "settings, guard",
        "recording, guard",
        "simulation, guard settings recording",
        "presentation, guard settings recording",
        "analysis, guard settings recording",
        "setup, guard settings recording simulation presentation analysis",
        "diagnosis, guard settings recording analysis",
        "replay, guard settings recording presentation analysis",
        "io, guard settings recording simulation presentation analysis setup",
        "paint, guard settings recording analysis",
        "document, guard settings recording simulation presentation analysis setup diagnosis replay io paint",
        "report, guard settings recording simulation presentation analysis setup diagnosis replay io paint document",
        "ui, guard settings recording simulation presentation analysis setup diagnosis replay io paint document report",
        "cli, guard settings recording simulation presentation analysis setup diagnosis replay io paint document report"
    })
    void packageUsesOnly(String name, String allowed) {
        noClasses()
                .that()
                .resideInAPackage("lerpscope." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(words(ALL)
                        .filter(other -> !other.equals(name) && words(allowed).noneMatch(other::equals))))
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("lerpscope.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("lerpscope.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..")
                .check(PRODUCT);
    }

    @Test
    void viewModelsNeverSeeAControl() {
        noClasses()
                .that()
                .resideInAPackage("lerpscope.ui.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.application..")
                .check(PRODUCT);
    }

    @Test
    void onlyCommandsPrint() {
        noClasses()
                .that()
                .resideOutsideOfPackage("lerpscope.cli..")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }

    @Test
    void theCoreReadsNoClockAndNoFile() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(
                        words("settings recording simulation presentation analysis setup diagnosis replay paint")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.time..", "java.net..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.io\\..*File.*")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    @Test
    void onlyTheSegmentsStageSaysWhatABreakOfTheClockWas() {
        noClasses()
                .that()
                .resideOutsideOfPackages("lerpscope.analysis.clock", "lerpscope.analysis.segments")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ClockSegments.class)
                .check(PRODUCT);
    }

    @Test
    void onlyNamingKnowsACauseByName() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "lerpscope.diagnosis.locate",
                        "lerpscope.analysis..",
                        "lerpscope.diagnosis.notes",
                        "lerpscope.diagnosis.fit")
                .should()
                .accessFieldWhere(DescribedPredicate.describe(
                        "it is a named cause",
                        access -> access.getTargetOwner().isEquivalentTo(Cause.class)
                                && !access.getName().equals("UNEXPLAINED")))
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("lerpscope.diagnosis.causes")
                .check(PRODUCT);
    }
}
