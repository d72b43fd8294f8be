package lerpscope.document.source.follow;

import static org.assertj.core.api.Assertions.assertThat;

import lerpscope.analysis.HandMadeGame;
import lerpscope.diagnosis.Checked;
import lerpscope.document.source.Assessment;
import org.junit.jupiter.api.Test;

class RunFindingsTest {
    private final RunFindings run = new RunFindings();

    /** The actor teleports every two seconds, and is blended through each. */
    private String evidenceAfter(double seconds) {
        Checked soFar = new HandMadeGame()
                .lasting(seconds)
                .moving(tick -> tick + 100 * (tick / 20))
                .checked();
        return run.joinedWith(new Assessment(soFar.recording(), soFar.diagnosis(), 0), true)
                .diagnosis()
                .findings()
                .get(0)
                .evidence();
    }

    @Test
    void theWordsOfAFindingCountAFaultThatHasJustHappenedAgain() {
        assertThat(evidenceAfter(3)).contains("happens 1 time");
        assertThat(evidenceAfter(5)).contains("happens 2 times");
    }
}
