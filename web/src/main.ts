import { mount } from "svelte";
import App from "./App.svelte";
import "./shared/theme.css";
import { prepareInstalling } from "./shell/installing";

mount(App, { target: document.body });
prepareInstalling();
