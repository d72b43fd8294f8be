// A game's own Time, Path or Camera class would win over a using directive, so such names are written in full.
// The recorder's parts are nested in it, so that it adds only one name to the game.
using System.Collections.Generic;
using UnityEngine;

/// <summary>
/// Saves where each actor was simulated and drawn on every frame, for "lerpscope check".
/// Add it to one object of the first scene. It needs Unity 2020.2 or newer.
/// A game with a tick loop of its own also calls Tick, Simulated and Event, which do nothing unless a recorder runs.
/// </summary>
public sealed class LerpscopeRecorder : UnityEngine.MonoBehaviour
{
    [System.Serializable]
    public sealed class Pair
    {
        [UnityEngine.Tooltip("Moved by the game's logic, or by physics.")]
        public Transform simulated;

        [UnityEngine.Tooltip("Shows it, with the same origin. Leave empty if that is the same object.")]
        public Transform drawn;
    }

    [UnityEngine.Tooltip("Records every Rigidbody and Rigidbody2D that draws something, and every CharacterController.")]
    public bool findBodies = true;

    [UnityEngine.Tooltip("Records every other renderer that moves, from a moment after its first move.")]
    public bool findMovers = true;

    [UnityEngine.Tooltip("Actors whose picture is another object.")]
    public List<Pair> pairs = new List<Pair>();

    [UnityEngine.Tooltip("Empty for LERPSCOPE_OUT, or else a new file in Application.persistentDataPath.")]
    public string path = "";

    private const double SecondsBetweenSearches = 0.5;
    private const double SecondsBeforeWarning = 5;

    private static LerpscopeRecorder running;

    // Every recorder in the loaded scenes, since each may have pairs. Only the running one writes.
    private readonly List<LerpscopeRecorder> recorders = new List<LerpscopeRecorder>();
    private ActorList actors;
    private MoverSearch movers;
    private CameraList cameras;
    private RecordingFile file;
    private long tick;
    private bool hasOwnLoop;
    private int lastFrame;
    private double lastTime;
    private double nextSearch;
    private double warnAt;

    /// <summary>One tick of the game's own loop has run. From the first call on, these are the ticks of the recording.</summary>
    public static void Tick()
    {
        if (running == null) return;
        running.hasOwnLoop = true;
        running.tick++;
    }

    /// <summary>Where the newest tick has put the actor that a transform draws, in world space.</summary>
    public static void Simulated(Transform drawn, Vector3 position)
    {
        if (running != null) running.actors.Add(drawn).GivenPosition = position;
    }

    /// <summary>Something has happened to an actor: "hit", "teleport", "spawn" or "dash".</summary>
    public static void Event(Transform drawn, string what)
    {
        if (running != null) running.actors.Add(drawn).EventCell = RecordingFile.TextCell(what);
    }

    private void OnEnable()
    {
        if (running == null)
        {
            string target = Target();
            if (target == null) return;
            if (HasItsObjectToItself()) StartRecording(target);
            else StartOnANewObject();
        }
        if (running != null && !running.recorders.Contains(this))
        {
            running.recorders.Add(this);
            running.nextSearch = 0;
        }
    }

    private void OnDisable()
    {
        if (file == null) return;
        WarnIfEmpty();
        actors.WarnOfUndrawnBodies();
        StopRecording(null);
    }

    private void FixedUpdate()
    {
        if (!hasOwnLoop) tick++;
    }

    private void Update()
    {
        // A package that sets a player loop of its own may have dropped the recorder's steps.
        if (file != null && UnityEngine.Time.frameCount > lastFrame + 2) LoopSteps.Add(AfterTick, AfterDrawing);
    }

    private string Target()
    {
        string target = string.IsNullOrEmpty(path) ? System.Environment.GetEnvironmentVariable("LERPSCOPE_OUT") : path;
        if (!string.IsNullOrEmpty(target)) return target;
        // A recorder that was left in a release must not fill players' disks.
        if (!UnityEngine.Debug.isDebugBuild) return null;
        string now = System.DateTime.Now.ToString("yyyyMMdd-HHmmss-fff", System.Globalization.CultureInfo.InvariantCulture);
        return System.IO.Path.Combine(UnityEngine.Application.persistentDataPath, "lerpscope-" + now + ".csv");
    }

    private bool HasItsObjectToItself()
    {
        return transform.parent == null && transform.childCount == 0 && GetComponents<UnityEngine.Component>().Length == 2;
    }

    // DontDestroyOnLoad keeps a whole root object, and no part of the game may outlive its scene for the recorder's sake.
    private void StartOnANewObject()
    {
        var own = new UnityEngine.GameObject("Lerpscope Recorder");
        own.SetActive(false);
        var recorder = own.AddComponent<LerpscopeRecorder>();
        recorder.findBodies = findBodies;
        recorder.findMovers = findMovers;
        recorder.path = path;
        own.SetActive(true);
        if (running == null) Destroy(own);
    }

    private void StartRecording(string target)
    {
        try
        {
            file = new RecordingFile(target);
        }
        catch (System.Exception failure)
        {
            UnityEngine.Debug.LogError("Lerpscope cannot write " + target + ": " + failure.Message);
            return;
        }
        running = this;
        actors = new ActorList();
        movers = new MoverSearch(actors);
        cameras = new CameraList();
        lastFrame = UnityEngine.Time.frameCount;
        warnAt = UnityEngine.Time.realtimeSinceStartupAsDouble + SecondsBeforeWarning;
        DontDestroyOnLoad(gameObject);
        LoopSteps.Add(AfterTick, AfterDrawing);
        UnityEngine.SceneManagement.SceneManager.sceneLoaded += SearchSoon;
        UnityEngine.Debug.Log("Lerpscope is recording to " + System.IO.Path.GetFullPath(target));
    }

    private void StopRecording(System.IO.IOException failure)
    {
        LoopSteps.Remove();
        UnityEngine.SceneManagement.SceneManager.sceneLoaded -= SearchSoon;
        try
        {
            file.Close();
        }
        catch (System.IO.IOException onClosing)
        {
            failure = onClosing;
        }
        file = null;
        running = null;
        if (failure != null) UnityEngine.Debug.LogError("Lerpscope stopped recording: " + failure.Message);
    }

    private void SearchSoon(UnityEngine.SceneManagement.Scene scene, UnityEngine.SceneManagement.LoadSceneMode mode)
    {
        nextSearch = 0;
    }

    private void AfterTick()
    {
        if (file == null) return;
        foreach (Actor actor in actors.All) actor.ReadTick();
    }

    private void AfterDrawing()
    {
        if (file == null) return;
        try
        {
            WriteFrame();
            // Searching after the rows leaves a gap between a destroyed actor and a new one that takes its name.
            if (UnityEngine.Time.realtimeSinceStartupAsDouble >= nextSearch) Search();
            if (findMovers) movers.LookAtSome(cameras.Main);
        }
        catch (System.IO.IOException failure)
        {
            StopRecording(failure);
        }
    }

    private void WriteFrame()
    {
        // timeScale would be a frame out, since a change to it takes effect on the next frame.
        bool frozen = UnityEngine.Time.timeAsDouble == lastTime;
        lastTime = UnityEngine.Time.timeAsDouble;
        lastFrame = UnityEngine.Time.frameCount;
        cameras.Read();
        file.StartFrame(tick, hasOwnLoop, frozen, cameras.Main);
        foreach (Actor actor in actors.All)
        {
            if (actor.ReadFrame()) file.WriteRow(actor, cameras.Look(actor));
        }
    }

    private void Search()
    {
        double now = UnityEngine.Time.realtimeSinceStartupAsDouble;
        nextSearch = now + SecondsBetweenSearches;
        recorders.RemoveAll(recorder => recorder == null);
        actors.DropDestroyed();
        foreach (LerpscopeRecorder recorder in recorders) actors.AddPairs(recorder.pairs);
        if (findBodies) actors.AddBodies(cameras.Main);
        if (findMovers) movers.StartOver();
        foreach (Actor actor in actors.All) actor.FindRenderers();
        if (now >= warnAt) WarnIfEmpty();
        file.Flush();
    }

    private void WarnIfEmpty()
    {
        if (file.HasRows || double.IsInfinity(warnAt)) return;
        warnAt = double.PositiveInfinity;
        UnityEngine.Debug.LogWarning("Lerpscope has found no actor. Add the objects that move to the recorder's Pairs.");
    }

    /// <summary>The recorder's two steps in Unity's player loop, which no script's execution order can come after.</summary>
    private static class LoopSteps
    {
        public static void Add(
            UnityEngine.LowLevel.PlayerLoopSystem.UpdateFunction afterTick,
            UnityEngine.LowLevel.PlayerLoopSystem.UpdateFunction afterDrawing)
        {
            var loop = WithoutSteps(UnityEngine.LowLevel.PlayerLoop.GetCurrentPlayerLoop());
            Insert(loop, typeof(UnityEngine.PlayerLoop.FixedUpdate), null, afterTick);
            Insert(loop, typeof(UnityEngine.PlayerLoop.PostLateUpdate),
                typeof(UnityEngine.PlayerLoop.PostLateUpdate.FinishFrameRendering), afterDrawing);
            UnityEngine.LowLevel.PlayerLoop.SetPlayerLoop(loop);
        }

        // The editor keeps a changed loop after play mode has ended.
        public static void Remove()
        {
            UnityEngine.LowLevel.PlayerLoop.SetPlayerLoop(WithoutSteps(UnityEngine.LowLevel.PlayerLoop.GetCurrentPlayerLoop()));
        }

        // The step goes last in its phase if there is nothing for it to follow.
        private static void Insert(UnityEngine.LowLevel.PlayerLoopSystem loop, System.Type phase, System.Type follows,
            UnityEngine.LowLevel.PlayerLoopSystem.UpdateFunction step)
        {
            int index = System.Array.FindIndex(loop.subSystemList, system => system.type == phase);
            if (index < 0 || loop.subSystemList[index].subSystemList == null) return;
            var steps = new List<UnityEngine.LowLevel.PlayerLoopSystem>(loop.subSystemList[index].subSystemList);
            int before = follows == null ? -1 : steps.FindIndex(system => system.type == follows);
            steps.Insert(before < 0 ? steps.Count : before + 1,
                new UnityEngine.LowLevel.PlayerLoopSystem { type = typeof(LerpscopeRecorder), updateDelegate = step });
            loop.subSystemList[index].subSystemList = steps.ToArray();
        }

        private static UnityEngine.LowLevel.PlayerLoopSystem WithoutSteps(UnityEngine.LowLevel.PlayerLoopSystem loop)
        {
            if (loop.subSystemList == null) return loop;
            var others = System.Array.FindAll(loop.subSystemList, system => system.type != typeof(LerpscopeRecorder));
            loop.subSystemList = System.Array.ConvertAll(others, system => WithoutSteps(system));
            return loop;
        }
    }

    /// <summary>Finds the actors, and names them.</summary>
    private sealed class ActorList
    {
        private const int MostNamesInAWarning = 5;

        public readonly List<Actor> All = new List<Actor>();

        private readonly Dictionary<Transform, Actor> bySource = new Dictionary<Transform, Actor>();
        private readonly HashSet<Transform> views = new HashSet<Transform>();
        private readonly HashSet<string> names = new HashSet<string>();
        private readonly Dictionary<string, int> lastNumbers = new Dictionary<string, int>();
        private readonly Dictionary<Transform, Vector3> undrawnBodies = new Dictionary<Transform, Vector3>();
        private readonly Dictionary<Transform, string> undrawnMovers = new Dictionary<Transform, string>();

        public void DropDestroyed()
        {
            foreach (Actor actor in All)
            {
                if (!actor.IsDestroyed) continue;
                bySource.Remove(actor.Source);
                views.Remove(actor.View);
                names.Remove(actor.Name);
            }
            All.RemoveAll(actor => actor.IsDestroyed);
            foreach (Transform body in new List<Transform>(undrawnBodies.Keys))
            {
                if (body == null) undrawnBodies.Remove(body);
            }
        }

        public void AddPairs(List<Pair> pairs)
        {
            foreach (Pair pair in pairs)
            {
                if (pair == null || pair.simulated == null) continue;
                Actor actor = Add(pair.simulated);
                actor.IsOnlySeen = false;
                if (pair.drawn != null) actor.ShowWith(pair.drawn);
                views.Add(actor.View);
            }
        }

        public void AddBodies(Transform camera)
        {
            // A character without a mesh is most likely the player, seen from inside.
            foreach (Transform character in FindAll(Body.CharacterType)) Add(character);
            foreach (Transform body in FindAll(Body.Type3D)) AddIfDrawn(body, camera);
            foreach (Transform body in FindAll(Body.Type2D)) AddIfDrawn(body, camera);
        }

        public void WarnOfUndrawnBodies()
        {
            if (undrawnMovers.Count == 0) return;
            UnityEngine.Debug.LogWarning("Lerpscope left out bodies that move but have no renderer, such as "
                + string.Join(", ", undrawnMovers.Values) + ". If another object shows one, add the two to the recorder's Pairs.");
        }

        private void AddIfDrawn(Transform body, Transform camera)
        {
            if (bySource.ContainsKey(body)) return;
            if (body.GetComponentInChildren<UnityEngine.Renderer>(true) != null || (camera != null && camera.IsChildOf(body)))
            {
                Add(body);
            }
            else if (!undrawnBodies.TryGetValue(body, out Vector3 firstSeenAt))
            {
                undrawnBodies.Add(body, body.position);
            }
            else if (body.position != firstSeenAt && undrawnMovers.Count < MostNamesInAWarning)
            {
                undrawnMovers[body] = HierarchyPath(body);
            }
        }

        public bool Covers(Transform transform)
        {
            return bySource.ContainsKey(transform) || views.Contains(transform);
        }

        public Actor Add(Transform source)
        {
            if (bySource.TryGetValue(source, out Actor actor)) return actor;
            actor = new Actor(source, Unique(HierarchyPath(source)));
            bySource.Add(source, actor);
            undrawnMovers.Remove(source);
            All.Add(actor);
            return actor;
        }

        private string Unique(string stem)
        {
            if (names.Add(stem)) return stem;
            if (!lastNumbers.TryGetValue(stem, out int number)) number = 1;
            do number++; while (!names.Add(stem + "#" + number));
            lastNumbers[stem] = number;
            return stem + "#" + number;
        }

        private static string HierarchyPath(Transform transform)
        {
            string name = transform.name.Replace("(Clone)", "").Trim();
            return (transform.parent == null ? "" : HierarchyPath(transform.parent) + "/") + (name == "" ? "unnamed" : name);
        }

        public static Transform[] FindAll(System.Type type)
        {
            if (type == null) return new Transform[0];
#if UNITY_6000_4_OR_NEWER
            var found = FindObjectsByType(type);
#elif UNITY_2023_1_OR_NEWER
            var found = FindObjectsByType(type, UnityEngine.FindObjectsSortMode.None);
#else
            var found = FindObjectsOfType(type);
#endif
            return System.Array.ConvertAll(found, component => ((UnityEngine.Component)component).transform);
        }
    }

    /// <summary>Finds the renderers that move without a body. It looks at a few on each frame, since a level has thousands.</summary>
    private sealed class MoverSearch
    {
        private const int LooksAFrame = 100;

        private readonly ActorList actors;
        private readonly Dictionary<Transform, Vector3> places = new Dictionary<Transform, Vector3>();
        private readonly Dictionary<Transform, Quaternion> turns = new Dictionary<Transform, Quaternion>();
        private Transform[] renderers = new Transform[0];
        private int next;
        private int rounds;

        public MoverSearch(ActorList actors)
        {
            this.actors = actors;
        }

        // A move shows between two looks at a renderer, so the list is kept until each has had them.
        public void StartOver()
        {
            if (rounds < 2 && renderers.Length > 0) return;
            renderers = ActorList.FindAll(typeof(UnityEngine.Renderer));
            places.Clear();
            turns.Clear();
            next = rounds = 0;
        }

        public void LookAtSome(Transform camera)
        {
            for (int look = 0; look < LooksAFrame && next < renderers.Length; look++)
            {
                Transform mover = MoverOf(renderers[next++], camera);
                if (mover != null) actors.Add(mover).SeeAsAMover();
            }
            if (next < renderers.Length) return;
            next = 0;
            rounds++;
        }

        // The topmost transform that has moved. What moves below that, or below an actor or the camera, is animation.
        private Transform MoverOf(Transform renderer, Transform camera)
        {
            Transform mover = null;
            for (Transform each = renderer; each != null; each = each.parent)
            {
                if (each == camera || actors.Covers(each)) return null;
                if (!places.ContainsKey(each))
                {
                    places[each] = each.localPosition;
                    turns[each] = each.localRotation;
                }
                if (places[each] != each.localPosition || !turns[each].Equals(each.localRotation)) mover = each;
            }
            return mover;
        }
    }

    /// <summary>One thing that moves: the transform that the game's logic moves, and the one that shows it.</summary>
    private sealed class Actor
    {
        public readonly Transform Source;
        public readonly string Name;
        public readonly string NameCell;
        public readonly List<UnityEngine.Renderer> Renderers = new List<UnityEngine.Renderer>();
        public readonly TickValue<Vector3> Position = new TickValue<Vector3>(Vector3.Distance, at => at.magnitude);
        public readonly TickValue<Quaternion> Rotation = new TickValue<Quaternion>(Distance, turn => 1);

        // Where the game says that its own loop has it, and what it says has just happened to it.
        public Vector3? GivenPosition;
        public string EventCell = ",";

        // Whether nothing but its renderer's moves is known of it.
        public bool IsOnlySeen;
        public string WrittenTraits;

        private readonly Body body;
        private bool followed;
        private bool ticked;

        public Actor(Transform source, string name)
        {
            Source = View = source;
            Name = name;
            NameCell = RecordingFile.TextCell(name);
            body = new Body(source);
            ReadFrame();
        }

        public Transform View { get; private set; }
        public bool Is2D => body.Is2D;
        public bool IsDestroyed => Source == null || View == null;
        private bool IsActive => !IsDestroyed && Source.gameObject.activeInHierarchy;

        public bool HasABody => body.IsThere;

        // Unless it moves in FixedUpdate, such a transform only shows a position that is kept elsewhere.
        public bool KnowsItsTicks => !IsOnlySeen || Position.HasMovedOnATick || Rotation.HasMovedOnATick;

        // Unity names a script's file after its class.
        public string ScriptName()
        {
            var script = System.Array.Find(View.GetComponents<UnityEngine.MonoBehaviour>(), each => each != null && !(each is LerpscopeRecorder));
            return script == null ? "" : script.GetType().Name + ".cs";
        }

        public void SeeAsAMover()
        {
            IsOnlySeen = true;
            FindRenderers();
        }

        public void ShowWith(Transform view)
        {
            if (view == View) return;
            View = view;
            followed = ticked = false;
        }

        public void FindRenderers()
        {
            View.GetComponentsInChildren(true, Renderers);
        }

        public void ReadTick()
        {
            if (!followed || !IsActive) return;
            body.ReadPose(out Vector3 position, out Quaternion rotation);
            Position.ReadTick(position);
            Rotation.ReadTick(rotation);
            ticked = true;
        }

        // Returns whether the actor has a row on this frame. Until its first tick, its transform may hold a blend.
        public bool ReadFrame()
        {
            if (!IsActive)
            {
                followed = ticked = false;
            }
            else if (followed)
            {
                Position.ReadFrame(Source.position);
                Rotation.ReadFrame(Source.rotation);
            }
            else
            {
                Position.Start(Source.position);
                Rotation.Start(Source.rotation);
                followed = true;
            }
            return ticked || (IsActive && GivenPosition != null);
        }

        // Quaternion.Angle rounds a turn of under a sixth of a degree to nothing.
        private static float Distance(Quaternion a, Quaternion b)
        {
            float sign = Quaternion.Dot(a, b) < 0 ? -1 : 1;
            float x = a.x - sign * b.x, y = a.y - sign * b.y, z = a.z - sign * b.z, w = a.w - sign * b.w;
            return (float)System.Math.Sqrt(x * x + y * y + z * z + w * w);
        }
    }

    /// <summary>
    /// Where the game's logic has a position or a rotation. Between two ticks a transform changes for one of two reasons:
    /// something blends it, or the game moves it. A blend stays near the last tick's step, and the next tick undoes it.
    /// Any other change, such as a teleport or a move made in Update, is the game's.
    /// </summary>
    private sealed class TickValue<T>
    {
        // A blend or an extrapolation is at most one step from the newest tick.
        private const float StepsOfABlend = 2;

        // A tick that changes a value by under this fraction of its step has left the moving to the frames.
        private const float NegligibleFraction = 0.01f;

        // A few times the rounding of a 32-bit float.
        private const float RelativeRounding = 4e-7f;

        private readonly System.Func<T, T, float> distance;
        private readonly System.Func<T, float> size;
        private T lastRead;
        private float blendReach;

        public TickValue(System.Func<T, T, float> distance, System.Func<T, float> size)
        {
            this.distance = distance;
            this.size = size;
        }

        public T Value { get; private set; }
        public bool HasMovedOnATick { get; private set; }

        public void Start(T value)
        {
            Value = lastRead = value;
            blendReach = 0;
        }

        public void ReadTick(T value)
        {
            float step = distance(Value, value);
            HasMovedOnATick |= distance(lastRead, value) > RelativeRounding * size(value);
            if (distance(lastRead, value) <= NegligibleFraction * step) blendReach = 0;
            else if (step > 0) blendReach = StepsOfABlend * step;
            Value = lastRead = value;
        }

        public void ReadFrame(T value)
        {
            if (distance(Value, value) > blendReach + RelativeRounding * size(value)) Start(value);
            lastRead = value;
        }
    }

    /// <summary>An actor's Rigidbody or Rigidbody2D. It is reached by reflection, since a project may lack either module.</summary>
    private sealed class Body
    {
        public static readonly System.Type CharacterType = System.Type.GetType("UnityEngine.CharacterController, UnityEngine.PhysicsModule");
        public static readonly System.Type Type3D = System.Type.GetType("UnityEngine.Rigidbody, UnityEngine.PhysicsModule");
        public static readonly System.Type Type2D = System.Type.GetType("UnityEngine.Rigidbody2D, UnityEngine.Physics2DModule");

        private const float LargestTilt = 1e-4f;

        private static bool warnedOfStripping;

        public readonly bool Is2D;

        private readonly Transform transform;
        private readonly UnityEngine.Component component;
        private readonly System.Reflection.PropertyInfo interpolation, position, rotation, simulated;
        private readonly bool stripped;

        public Body(Transform transform)
        {
            this.transform = transform;
            if (Type2D != null) component = transform.GetComponent(Type2D);
            Is2D = component != null;
            if (!Is2D && Type3D != null) component = transform.GetComponent(Type3D);
            if (component == null) return;
            interpolation = Readable("interpolation");
            position = Readable("position");
            rotation = Readable("rotation");
            simulated = Is2D ? Readable("simulated") : null;
            stripped = interpolation == null || position == null || rotation == null || (Is2D && simulated == null);
            if (!stripped || warnedOfStripping) return;
            warnedOfStripping = true;
            UnityEngine.Debug.LogWarning("Lerpscope reads transforms in place of bodies, since this build has stripped parts of "
                + component.GetType().FullName + ". Preserve that type in a link.xml.");
        }

        public bool IsThere => component != null;

        // An interpolated body's transform is the drawn pose; only the body knows the simulated one.
        public void ReadPose(out Vector3 at, out Quaternion turn)
        {
            at = transform.position;
            turn = transform.rotation;
            if (!IsInterpolated()) return;
            if (!Is2D)
            {
                at = (Vector3)position.GetValue(component);
                turn = (Quaternion)rotation.GetValue(component);
                return;
            }
            var inPlane = (UnityEngine.Vector2)position.GetValue(component);
            at = new Vector3(inPlane.x, inPlane.y, at.z);
            // The body's one angle does not tell the rotation of a sprite that is flipped or tilted out of the plane.
            if (System.Math.Abs(turn.x) + System.Math.Abs(turn.y) > LargestTilt) return;
            turn = Quaternion.Euler(0, 0, (float)rotation.GetValue(component));
        }

        private bool IsInterpolated()
        {
            return component != null && !stripped
                && System.Convert.ToInt32(interpolation.GetValue(component)) != 0
                && (!Is2D || (bool)simulated.GetValue(component));
        }

        private System.Reflection.PropertyInfo Readable(string name)
        {
            var property = component.GetType().GetProperty(name);
            return property != null && property.CanRead ? property : null;
        }
    }

    private struct OnScreen
    {
        public bool Visible;
        public Vector3? Pixel;
    }

    /// <summary>What the game's cameras see. Renderer.isVisible would count shadows and the editor's Scene view.</summary>
    private sealed class CameraList
    {
        private readonly List<UnityEngine.Plane[]> frustums = new List<UnityEngine.Plane[]>();
        private UnityEngine.Camera[] cameras = new UnityEngine.Camera[0];
        private int count;

        public Transform Main => count == 0 ? null : cameras[0].transform;

        public void Read()
        {
            if (cameras.Length < UnityEngine.Camera.allCamerasCount) cameras = new UnityEngine.Camera[UnityEngine.Camera.allCamerasCount];
            count = UnityEngine.Camera.GetAllCameras(cameras);
            var main = UnityEngine.Camera.main;
            for (int index = 1; index < count; index++)
            {
                bool goesFirst = main != null ? cameras[index] == main : cameras[index].depth < cameras[0].depth;
                if (goesFirst) System.Array.Reverse(cameras, 0, index + 1);
            }
            for (int index = 0; index < count; index++)
            {
                if (index == frustums.Count) frustums.Add(new UnityEngine.Plane[6]);
                UnityEngine.GeometryUtility.CalculateFrustumPlanes(cameras[index], frustums[index]);
            }
        }

        public OnScreen Look(Actor actor)
        {
            // What carries the camera moves the whole picture. Where nothing can be told, a fault must not pass as unseen.
            if (count == 0 || actor.Renderers.Count == 0 || Main.IsChildOf(actor.View)) return new OnScreen { Visible = true };
            for (int index = 0; index < count; index++)
            {
                if (!Sees(index, actor)) continue;
                Vector3 pixel = cameras[index].WorldToScreenPoint(actor.View.position);
                bool isBehind = pixel.z <= 0 && !cameras[index].orthographic;
                return new OnScreen { Visible = true, Pixel = isBehind ? (Vector3?)null : pixel };
            }
            return new OnScreen();
        }

        private bool Sees(int index, Actor actor)
        {
            foreach (var renderer in actor.Renderers)
            {
                if (renderer != null && renderer.enabled && !renderer.forceRenderingOff && renderer.gameObject.activeInHierarchy
                    && (cameras[index].cullingMask & (1 << renderer.gameObject.layer)) != 0
                    && UnityEngine.GeometryUtility.TestPlanesAABB(frustums[index], renderer.bounds)) return true;
            }
            return false;
        }
    }

    /// <summary>The CSV file. It writes its own digits, since garbage from formatting would cause the stalls that it records.</summary>
    private sealed class RecordingFile
    {
        private const string Header = "frame,time,wall_time,tick,alpha,frozen,"
            + "camera_x,camera_y,camera_z,camera_qx,camera_qy,camera_qz,camera_qw,actor,"
            + "sim_x,sim_y,sim_z,sim_angle,sim_qx,sim_qy,sim_qz,sim_qw,"
            + "render_x,render_y,render_z,render_angle,render_qx,render_qy,render_qz,render_qw,"
            + "screen_x,screen_y,visible,event,script,traits,engine\n";
        private const int BufferSize = 1 << 16;
        private const double LargestNumber = 1e12;

        private readonly System.IO.StreamWriter writer;

        // The frame's cells stay at the start, and each actor's are written after them.
        private readonly char[] row = new char[1024];
        private int length;
        private int frameLength;
        private bool hasOwnLoop;

        public RecordingFile(string target)
        {
            writer = new System.IO.StreamWriter(target, false, new System.Text.UTF8Encoding(true), BufferSize);
            writer.Write(Header);
        }

        public bool HasRows { get; private set; }

        public static string TextCell(string text)
        {
            // The apostrophe keeps a spreadsheet from running the text as a formula.
            bool formula = text.TrimStart('\'').IndexOfAny("=+-@".ToCharArray()) == 0;
            return "\"" + (formula ? "'" : "") + text.Replace("\"", "\"\"") + "\",";
        }

        public void StartFrame(long tick, bool isOfOwnLoop, bool frozen, Transform camera)
        {
            hasOwnLoop = isOfOwnLoop;
            length = 0;
            Number(UnityEngine.Time.frameCount, 0);
            Number(UnityEngine.Time.timeAsDouble, 6);
            // At a fixed capture rate the game's time is not meant to keep up with the wall clock.
            if (UnityEngine.Time.captureDeltaTime > 0) Empty(1);
            else Number(UnityEngine.Time.realtimeSinceStartupAsDouble, 6);
            Number(tick, 0);
            if (hasOwnLoop) Empty(1);
            else Number((UnityEngine.Time.timeAsDouble - UnityEngine.Time.fixedTimeAsDouble) / UnityEngine.Time.fixedDeltaTime, 4);
            Number(frozen ? 1 : 0, 0);
            if (camera == null)
            {
                Empty(7);
            }
            else
            {
                Cells(camera.position);
                Cells(camera.rotation);
            }
            frameLength = length;
        }

        public void WriteRow(Actor actor, OnScreen onScreen)
        {
            length = frameLength;
            bool isOnUnitysTicks = actor.GivenPosition == null && !hasOwnLoop && actor.KnowsItsTicks;
            if (actor.GivenPosition is Vector3 given) Cells(given);
            else if (isOnUnitysTicks) Cells(actor.Position.Value);
            else Empty(3);
            // A separate view need not face as its source does: a model may lie on its side, or aim while its ball rolls.
            if (isOnUnitysTicks && actor.View == actor.Source) AngleOrQuaternion(actor.Rotation.Value, actor.Is2D);
            else Empty(5);
            Cells(actor.View.position);
            AngleOrQuaternion(actor.View.rotation, actor.Is2D);
            if (onScreen.Pixel is Vector3 pixel)
            {
                Number(pixel.x, 3);
                Number(pixel.y, 3);
            }
            else
            {
                Empty(2);
            }
            Number(onScreen.Visible ? 1 : 0, 0);
            writer.Write(row, 0, frameLength);
            writer.Write(actor.NameCell);
            writer.Write(row, frameLength, length - frameLength);
            writer.Write(actor.EventCell);
            actor.EventCell = ",";
            string traits = hasOwnLoop ? "own-loop" : actor.HasABody ? "body" : "no-body";
            writer.Write(traits == actor.WrittenTraits ? ",," : TextCell(actor.ScriptName()) + traits + ",");
            actor.WrittenTraits = traits;
            if (!HasRows) writer.Write("unity " + UnityEngine.Application.unityVersion);
            writer.Write('\n');
            HasRows = true;
        }

        public void Flush()
        {
            writer.Flush();
        }

        public void Close()
        {
            writer.Dispose();
        }

        private void AngleOrQuaternion(Quaternion rotation, bool is2D)
        {
            if (is2D)
            {
                Number(rotation.eulerAngles.z, 4);
                Empty(4);
            }
            else
            {
                Empty(1);
                Cells(rotation);
            }
        }

        private void Cells(Vector3 position)
        {
            Number(position.x, 6);
            Number(position.y, 6);
            Number(position.z, 6);
        }

        private void Cells(Quaternion rotation)
        {
            Number(rotation.x, 6);
            Number(rotation.y, 6);
            Number(rotation.z, 6);
            Number(rotation.w, 6);
        }

        // What is no number, or too large for its digits, leaves the cell empty.
        private void Number(double value, int decimals)
        {
            if (System.Math.Abs(value) < LargestNumber)
            {
                long digits = (long)System.Math.Round(System.Math.Abs(value) * System.Math.Pow(10, decimals));
                if (value < 0 && digits > 0) row[length++] = '-';
                int start = length;
                for (int place = 0; place <= decimals || digits > 0; place++, digits /= 10)
                {
                    if (place == decimals && place > 0) row[length++] = '.';
                    row[length++] = (char)('0' + digits % 10);
                }
                System.Array.Reverse(row, start, length - start);
            }
            Empty(1);
        }

        private void Empty(int cells)
        {
            for (int cell = 0; cell < cells; cell++) row[length++] = ',';
        }
    }
}
