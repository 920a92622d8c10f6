import { FolderOpen, Moon, Sun, X } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { Home } from "./home/home.js";
import { chooseFiles, FileIntake } from "./home/intake.js";
import { goHome, notify, useWork } from "./state/work.js";
import { Boundary } from "./ui/boundary.js";
import { Keep } from "./ui/keep.js";
import { FailureNote, Waiting } from "./ui/notes.js";
import { toggleTheme, useIsDark } from "./ui/theme.js";

const Workspace = lazy(() => import("./workspace.js"));

export function App(): ReactNode {
  const { isReady, project, notice } = useWork();
  const isDark = useIsDark();
  return (
    <>
      <header className="top">
        <button className="brand" onClick={goHome} aria-label="cloudsched: the gallery">
          <img src="icon.svg" alt="" width="24" height="24" />
          <span className={project && "roomy"}>cloudsched</span>
        </button>
        {project && <h1 title={project.title}>{project.title}</h1>}
        <div className="top-actions">
          <button className="button quiet" onClick={() => chooseFiles()} aria-label="Open files">
            <FolderOpen />
            <span className="roomy">Open files</span>
          </button>
          <button
            className="button quiet icon"
            onClick={toggleTheme}
            aria-label={isDark ? "Light colours" : "Dark colours"}
          >
            {isDark ? <Sun /> : <Moon />}
          </button>
          {project && <Keep />}
        </div>
        <FileIntake />
      </header>
      <main>
        {notice && (
          <div className="toast">
            <FailureNote failure={notice}>
              <button className="button quiet icon" onClick={() => notify()} aria-label="Dismiss">
                <X />
              </button>
            </FailureNote>
          </div>
        )}
        {isReady && (
          <Boundary key={project?.id}>
            <Suspense
              fallback={
                <div className="panel">
                  <Waiting>Loading…</Waiting>
                </div>
              }
            >
              {project ? <Workspace /> : <Home />}
            </Suspense>
          </Boundary>
        )}
      </main>
    </>
  );
}
