using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;
using UnityEngine;

/// <summary>
/// Saves where each actor was simulated and drawn on every frame, for "lerpscope check".
/// Add it to one object of the first scene. It needs Unity 2020.2 or newer.
/// </summary>
[DefaultExecutionOrder(32000)]
public sealed class LerpscopeRecorder : MonoBehaviour
{
    [Serializable]
    public sealed class Pair
    {
        [Tooltip("Moved in FixedUpdate, or by physics.")]
        public Transform simulated;

        [Tooltip("Shows it, with the same origin. Leave empty if that is the same object.")]
        public Transform drawn;
    }

    [Tooltip("Records every Rigidbody and Rigidbody2D.")]
    public bool findBodies = true;

    [Tooltip("Actors without a body, or whose picture is another object.")]
    public List<Pair> pairs = new List<Pair>();

    [Tooltip("Empty for LERPSCOPE_OUT, or else a new file in Application.persistentDataPath.")]
    public string path = "";

    private const string Header =
        "frame,time,wall_time,tick,actor,sim_x,sim_y,sim_z,render_x,render_y,render_z,alpha,frozen,camera_x,camera_y,camera_z\n";
    private const int BufferSize = 1 << 16;
    private const double SecondsBetweenSearches = 0.5;

    private sealed class Actor
    {
        public Transform Source;
        public Transform View;
        public Rigidbody Body;
        public Rigidbody2D Body2D;
        public string Cell;
        public Vector3 Simulated;

        // An interpolated body's transform is the drawn pose; only the body knows the simulated one.
        public void Sample()
        {
            Simulated = Body != null ? Body.position
                : Body2D != null ? new Vector3(Body2D.position.x, Body2D.position.y, View.position.z)
                : Source.position;
        }
    }

    private static LerpscopeRecorder running;

    private readonly List<Actor> actors = new List<Actor>();
    private readonly HashSet<Transform> known = new HashSet<Transform>();
    private readonly HashSet<string> labels = new HashSet<string>();
    private StreamWriter file;
    private long tick;
    private double nextSearch;

    private void OnEnable()
    {
        string target = path != "" ? path : Environment.GetEnvironmentVariable("LERPSCOPE_OUT");
        // A recorder that was left in a release must not fill players' disks.
        if (running != null || (string.IsNullOrEmpty(target) && !Debug.isDebugBuild)) return;
        if (string.IsNullOrEmpty(target))
        {
            string now = DateTime.Now.ToString("yyyyMMdd-HHmmss-fff", CultureInfo.InvariantCulture);
            target = Path.Combine(Application.persistentDataPath, "lerpscope-" + now + ".csv");
        }
        file = new StreamWriter(target, false, new UTF8Encoding(true), BufferSize);
        file.Write(Header);
        running = this;
        Debug.Log("Lerpscope is recording to " + Path.GetFullPath(target));
        DontDestroyOnLoad(transform.root.gameObject);
        StartCoroutine(SampleTicks());
    }

    private void OnDisable()
    {
        if (file == null) return;
        StopAllCoroutines();
        file.Dispose();
        file = null;
        running = null;
    }

    // Resumes after each tick's FixedUpdate calls and its physics step.
    private IEnumerator SampleTicks()
    {
        var afterTick = new WaitForFixedUpdate();
        while (true)
        {
            yield return afterTick;
            tick++;
            foreach (Actor actor in actors)
            {
                if (IsLive(actor)) actor.Sample();
            }
        }
    }

    private void LateUpdate()
    {
        if (file == null) return;
        if (Time.realtimeSinceStartupAsDouble >= nextSearch)
        {
            nextSearch = Time.realtimeSinceStartupAsDouble + SecondsBetweenSearches;
            Search();
            file.Flush();
        }
        string start = string.Format(CultureInfo.InvariantCulture, "{0},{1:F6},{2:F6},{3},",
            Time.frameCount, Time.timeAsDouble, Time.realtimeSinceStartupAsDouble, tick);
        Camera view = Camera.main;
        string end = string.Format(CultureInfo.InvariantCulture, ",{0:F4},{1},{2}\n",
            (Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime,
            Time.timeScale == 0 ? 1 : 0,
            view != null ? Cells(view.transform.position) : ",,");
        foreach (Actor actor in actors)
        {
            if (!IsLive(actor)) continue;
            file.Write(start + actor.Cell + "," + Cells(actor.Simulated) + "," + Cells(actor.View.position) + end);
        }
    }

    private void Search()
    {
        foreach (Actor gone in actors.FindAll(actor => !IsLive(actor))) known.Remove(gone.Source);
        actors.RemoveAll(actor => !IsLive(actor));
        foreach (Pair pair in pairs) Adopt(pair.simulated, pair.drawn);
        if (!findBodies) return;
        foreach (Rigidbody body in FindAll<Rigidbody>()) Adopt(body.transform, null);
        foreach (Rigidbody2D body in FindAll<Rigidbody2D>()) Adopt(body.transform, null);
    }

    private void Adopt(Transform source, Transform view)
    {
        if (source == null || !source.gameObject.activeInHierarchy || !known.Add(source)) return;
        var actor = new Actor
        {
            Source = source,
            View = view != null ? view : source,
            Body = source.GetComponent<Rigidbody>(),
            Body2D = source.GetComponent<Rigidbody2D>(),
            Cell = UniqueCell(source.name),
        };
        actor.Sample();
        actors.Add(actor);
    }

    private static bool IsLive(Actor actor)
    {
        return actor.Source != null && actor.View != null && actor.Source.gameObject.activeInHierarchy;
    }

    private string UniqueCell(string objectName)
    {
        string stem = objectName.Trim() == "" ? "unnamed" : objectName.Trim();
        string label = stem;
        for (int number = labels.Count + 1; !labels.Add(label); number++) label = stem + "#" + number;
        // The apostrophe keeps a spreadsheet from running the name as a formula.
        bool formula = label.TrimStart('\'').IndexOfAny("=+-@".ToCharArray()) == 0;
        return "\"" + (formula ? "'" : "") + label.Replace("\"", "\"\"") + "\"";
    }

    // Widened first, since a float is formatted to seven digits at the most.
    private static string Cells(Vector3 position)
    {
        return string.Format(CultureInfo.InvariantCulture, "{0:F6},{1:F6},{2:F6}",
            (double)position.x, (double)position.y, (double)position.z);
    }

    private static T[] FindAll<T>() where T : UnityEngine.Object
    {
#if UNITY_2023_1_OR_NEWER
        return FindObjectsByType<T>(FindObjectsSortMode.None);
#else
        return FindObjectsOfType<T>();
#endif
    }
}
