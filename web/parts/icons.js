// The Lucide icons in use, by what they mean here.
import { guard } from "lit-html/directives/guard.js";
import * as lucide from "lucide";

const ICONS = {
  menu: lucide.Menu,
  close: lucide.X,
  look: lucide.Eye,
  undo: lucide.Undo2,
  hint: lucide.Lightbulb,
  more: lucide.Ellipsis,
  counter: lucide.LayoutGrid,
  meld: lucide.Sigma,
  chart: lucide.ChartLine,
  talk: lucide.MessageSquareText,
  play: lucide.Play,
  person: lucide.User,
  family: lucide.Users,
  daily: lucide.CalendarCheck,
  progress: lucide.TrendingUp,
  learn: lucide.GraduationCap,
  rules: lucide.ScrollText,
  statistics: lucide.ChartNoAxesColumn,
  saved: lucide.FolderOpen,
  settings: lucide.Settings,
  erase: lucide.Delete,
  keypad: lucide.Grid3x3,
  pad: lucide.NotebookPen,
  guide: lucide.BookOpen,
  edit: lucide.PencilLine,
  question: lucide.CircleQuestionMark,
  print: lucide.Printer,
  share: lucide.Share2,
  challenge: lucide.Swords,
  file: lucide.Download,
  leave: lucide.LogOut,
  cover: lucide.EyeOff,
  hands: lucide.Layers,
  replay: lucide.RotateCcw,
  code: lucide.Code,
  earlier: lucide.ChevronLeft,
  later: lucide.ChevronRight,
  done: lucide.Check,
  streak: lucide.Flame,
  star: lucide.Sparkles,
};

/** @typedef {keyof typeof ICONS} IconName */

/** Each is made once, and then copied. @type {Map<IconName, Element>} */
const originals = new Map();

/** @param {IconName} name */
function original(name) {
  const made =
    originals.get(name) ?? lucide.createElement(ICONS[name], { class: "icon", "aria-hidden": "true" });
  originals.set(name, made);
  return made;
}

/** @param {IconName} name */
export const icon = (name) => guard([name], () => original(name).cloneNode(true));
