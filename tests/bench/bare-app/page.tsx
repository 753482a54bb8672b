// The cold start's baseline: the least that an Electron, React and Blueprint app can be.
import '@blueprintjs/core/lib/css/blueprint.css';
import { Button, Card } from '@blueprintjs/core';
import { useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Counter() {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    const addOne = () => setCount((before) => before + 1);
    document.addEventListener('keydown', addOne);
    return () => document.removeEventListener('keydown', addOne);
  }, []);
  return (
    <Card>
      <h1>{count}</h1>
      <Button icon="add" text="Add one" onClick={() => setCount(count + 1)} />
    </Card>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<Counter />);
