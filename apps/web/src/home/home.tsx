// The first screen.
import { ArrowRight, History, Play, ShieldCheck, Trash2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { forget, reopen, useWork } from "../state/work.js";
import { ADVICE_EXAMPLES, type Example, openExample, PROBLEM_EXAMPLES } from "./examples.js";
import { chooseFiles } from "./intake.js";
import { Picture } from "./pictures.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Home(): ReactNode {
  const latest = useWork(({ recent }) => recent.at(0));
  return (
    <div className="home">
      <section className="hero">
        <div>
          <h1>
            See the schedule.
            <br />
            <span>See why.</span>
          </h1>
          <p>
            Run cloud scheduling algorithms on your own workflow or cluster log, compare them, and step through each
            decision.
          </p>
          <div className="row">
            {latest && (
              <button className="button primary large" onClick={() => reopen(latest)}>
                <History /> Continue your work
              </button>
            )}
            <button
              className={latest ? "button large" : "button primary large"}
              onClick={() => openExample({ ...PROBLEM_EXAMPLES[0], tab: "why" })}
            >
              <Play /> Step through a schedule
            </button>
          </div>
        </div>
        <div className="drop">
          <Upload />
          <h2>Drop your files here</h2>
          <p className="muted">
            A workflow, a Nextflow trace, a Slurm log with its slurm.conf, CPU traces, a network or a scenario
          </p>
          <div className="row">
            <button className="button" onClick={() => chooseFiles()}>
              Choose files
            </button>
            <button className="button" onClick={() => chooseFiles("folder")}>
              Choose a folder
            </button>
          </div>
          <small>
            <ShieldCheck /> Nothing is uploaded. It all runs in this tab.
          </small>
        </div>
      </section>
      <Recent />
      <section>
        <h2>Start from a question</h2>
        <ul className="gallery">
          {PROBLEM_EXAMPLES.map((example) => (
            <Card key={example.name} example={example} />
          ))}
        </ul>
      </section>
      <section>
        <h2>Get advice for your own system</h2>
        <AdviceCards />
      </section>
    </div>
  );
}

export function AdviceCards(): ReactNode {
  return (
    <ul className="gallery plain">
      {ADVICE_EXAMPLES.map((example) => (
        <Card key={example.name} example={example} />
      ))}
    </ul>
  );
}

function Card({ example }: { example: Example }): ReactNode {
  const { name, title, blurb, paper } = example;
  return (
    <li className="card example">
      {paper && <Picture problem={name} />}
      <div>
        <code>{name}</code>
        <h3>
          <button onClick={() => openExample(example)}>{title}</button>
        </h3>
        <p className="muted">{blurb}</p>
        {paper ? <cite>{paper}</cite> : <ArrowRight />}
      </div>
    </li>
  );
}

function Recent(): ReactNode {
  const recent = useWork((work) => work.recent);
  if (recent.length === 0) return null;
  return (
    <section>
      <h2>Your work in this browser</h2>
      <ul className="card recent">
        {recent.map((project) => (
          <li key={project.id}>
            <button onClick={() => reopen(project)}>
              <span>{project.title}</span>
              <small>
                {project.code !== undefined && "with your scheduler · "}
                {WHEN.format(project.changed)}
              </small>
            </button>
            <button
              className="button quiet icon"
              aria-label={`Delete ${project.title}`}
              onClick={() => confirm(`Delete “${project.title}” and its files from this browser?`) && forget(project)}
            >
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
